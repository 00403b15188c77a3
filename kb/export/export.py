"""Streaming the graph, or a part of it, to a file."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple, TextIO

from kb.errors import InputError
from kb.export.cells import write_csv
from kb.export.indra import write_indra
from kb.export.networks import to_networkx, write_graphml, write_sif
from kb.questions.filters import UNFILTERED, Filters, listed, lowered
from kb.questions.findings import to_finding
from kb.questions.names import entity_id
from kb.store.graph import Graph, Row
from kb.store.schema import open_graph

if TYPE_CHECKING:
    import networkx as nx

_COLUMNS = (
    *("source", "type", "target", "mechanism", "direction", "residues", "confidence"),
    *("source_id", "target_id", "article", "pmid", "doi", "year", "sentence", "id", "rule"),
)


def _write_evidence(rows: Iterable[Row], out: TextIO) -> None:
    write_csv(_COLUMNS, rows, out)


def _write_events(rows: Iterable[Row], out: TextIO) -> None:
    out.writelines(json.dumps(asdict(to_finding(row))) + "\n" for row in rows)


class Format(NamedTuple):
    suffix: str
    query: str
    write: Callable[[Iterable[Row], TextIO], None]


FORMATS = {
    "csv": Format(".csv", "export/evidence", _write_evidence),
    "jsonl": Format(".jsonl", "export/events", _write_events),
    "graphml": Format(".graphml", "export/edges", write_graphml),
    "sif": Format(".sif", "export/edges", write_sif),
    "indra": Format(".json", "export/evidence", write_indra),
}


def export(
    out: str | Path | TextIO,
    *,
    format: str | None = None,
    genes: Sequence[str] = (),
    types: Sequence[str] = (),
    filters: Filters = UNFILTERED,
) -> int:
    """Write what concerns any of `genes` and has any of `types`, and return the number of records.

    The default format is the one of the file's extension, or else CSV.
    """
    suffix = Path(out).suffix.lower() if isinstance(out, str | Path) else None
    name = format or next((name for name, f in FORMATS.items() if f.suffix == suffix), "csv")
    if name not in FORMATS:
        raise InputError(f"There is no format {name!r}. Choose one of {', '.join(FORMATS)}.")
    count = 0

    def counted(rows: Iterable[Row]) -> Iterator[Row]:
        nonlocal count
        for row in rows:
            count += 1
            yield row

    with open_graph() as graph:
        rows = selected(graph, FORMATS[name].query, genes, types, filters)
        with opened(out) as stream:
            FORMATS[name].write(counted(rows), stream)
    return count


def network(
    *genes: str, types: Sequence[str] = (), filters: Filters = UNFILTERED
) -> "nx.MultiDiGraph":
    """The summary edges of these genes, or all of them, between nodes keyed by name."""
    with open_graph() as graph:
        return to_networkx(selected(graph, "export/edges", genes, types, filters))


def selected(
    graph: Graph, query: str, genes: Sequence[str], types: Sequence[str], filters: Filters
) -> Iterator[Row]:
    ids = [entity_id(graph, gene) for gene in listed(genes)]
    return graph.stream(query, genes=ids, types=lowered(types), **filters.parameters())


@contextmanager
def opened(out: str | Path | TextIO) -> Iterator[TextIO]:
    """A file takes its name only when it is whole, so a failure leaves an older one as it was."""
    if not isinstance(out, str | Path):
        yield out
        return
    path = Path(out).resolve()
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{out} is not a file. Leave out --out to write to standard output.")
        with TemporaryDirectory(dir=path.parent, prefix=".export-") as folder:
            partial = Path(folder, path.name)
            with partial.open("w", encoding="utf-8", newline="") as stream:
                yield stream
            partial.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {out}: {error.strerror}.") from error
