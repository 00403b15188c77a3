"""The records of all sources, in order, in batches that are worth a worker's while."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kb.errors import InputError, NetworkError
from loaders.records import Article, Problem, Record
from loaders.sources import InGraph, Location, Locations, Source, find_files

BATCH_RECORDS = 200
BATCH_CHARACTERS = 150_000
FIRST_CHARACTERS = 70_000


@dataclass(frozen=True, slots=True)
class End:
    """Follows a source's last record, unless the limit cut it short."""

    failure: Problem | None = None


class Entry(NamedTuple):
    source: Source
    record: Record | End


def gather(
    locations: Locations, *, pmids: Location | None, search: str | None, limit: int | None
) -> list[Source]:
    """Check the arguments of `load` or `extract`. Nothing is read or fetched yet."""
    if limit is not None and limit < 1:
        raise InputError("The limit must be at least 1.")
    sources: list[Source] = [*find_files(locations)]
    if pmids is not None or search is not None:
        from loaders.fetching import PmidList, Search  # an HTTP client is slow to import

        sources += [PmidList(file, limit) for file in find_files(pmids or [])]
        sources += [Search(search, limit)] if search is not None else []
    if not sources:
        raise InputError("Name a file or a folder, - for standard input, --pmids or --search.")
    return sources


def batches(
    sources: Sequence[Source], limit: int | None, in_graph: InGraph = lambda pmids: set()
) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    characters = before = 0
    for entry in _entries(sources, limit, in_graph):
        batch.append(entry)
        if isinstance(entry.record, Article):
            characters += len(entry.record.document.text)
        # Cores idle during a load's last batch, so a batch is a small part of what came before.
        enough = min(max(FIRST_CHARACTERS, before // 50), BATCH_CHARACTERS)
        if len(batch) >= BATCH_RECORDS or characters >= enough:
            yield batch
            batch, characters, before = [], 0, before + characters
    if batch:
        yield batch


def _entries(sources: Sequence[Source], limit: int | None, in_graph: InGraph) -> Iterator[Entry]:
    taken = 0
    for source in sources:
        failure = None
        try:
            for record in source.records(in_graph):
                if taken == limit:
                    return
                taken += 1
                source.taken += 1
                yield Entry(source, _placed(record, source))
        except (InputError, NetworkError) as error:
            failure = Problem("", str(error), source.name)
        except OSError as error:
            failure = Problem("", f"{error.strerror}.", source.name)
        yield Entry(source, End(failure))
        if taken == limit:
            return


def _placed(record: Record, source: Source) -> Record:
    if isinstance(record, Problem):
        return replace(record, source=source.name)
    if isinstance(record, Article) and record.flaws:
        return replace(record, flaws=tuple(replace(f, source=source.name) for f in record.flaws))
    return record
