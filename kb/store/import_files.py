"""The rows of articles as CSV files for Neo4j's offline importer.

A file has one column for each property that its rows have, and its name starts with a hash of that
header. So the importer takes all files whose names start alike as one group. The header is in a
file of its own: the importer's guess at repeated headers fails on a text with line breaks.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any
from uuid import uuid4

from isal import igzip

from kb.store.rows import ArticleRows, Properties, SharedNode

SEPARATOR = "\x1f"  # of the items of an array
HEADER = "header"  # in a file's name, where the others have their batch
LONGEST_TEXT = 100_000  # characters; a row must fit the importer's buffer

_RESERVED = re.compile("[\x00\x1f\ufeff\uffff]")  # these mean something to the importer's reader
_TYPES = {str: "string", bool: "boolean", int: "long", float: "double"}
_KEYS = {"nodes": (":ID", ":LABEL"), "relationships": (":START_ID", ":END_ID", ":TYPE")}

Line = tuple[tuple[str, ...], Properties]  # the cells of the _KEYS, and the properties


def is_importable(rows: ArticleRows) -> bool:
    """Whether the importer would read the article back exactly. Its other texts are cut from it."""
    for value in rows.subgraph["properties"].values():
        items = value if isinstance(value, list) else [value]
        text = "".join(map(str, items))
        if len(text) > LONGEST_TEXT or _RESERVED.search(text):
            return False
    return True


def omitted_properties(rows: ArticleRows) -> Properties:
    """The importer drops an array that is written as an empty cell."""
    return {k: value for k, value in rows.subgraph["properties"].items() if value in ([], [""])}


def write_article_files(folder: Path, batch: str, articles: Sequence[ArticleRows]) -> None:
    nodes: list[Line] = []
    relationships: list[Line] = []
    for article in articles:
        _unfold(article.subgraph, batch, nodes, relationships)
    _write_file(folder, "nodes", batch, nodes)
    _write_file(folder, "relationships", batch, relationships)


def write_shared_files(folder: Path, batch: str, shared: Sequence[SharedNode]) -> None:
    ids = [_shared_id(node.properties["id"]) for node in shared]
    labels = [SEPARATOR.join(["Evigraph", *node.labels]) for node in shared]
    nodes = [
        ((id, names), node.properties) for id, names, node in zip(ids, labels, shared, strict=True)
    ]
    links: list[Line] = [
        ((id, _shared_id(entity), kind), {})
        for id, node in zip(ids, shared, strict=True)
        for kind, entity in node.links
    ]
    _write_file(folder, "nodes", batch, nodes)
    _write_file(folder, "relationships", batch, links)


def batch_of(file: Path) -> str:
    return file.name.partition(".")[0].rpartition("-")[2]


def importer_options(folder: Path) -> list[str]:
    """For an importer that runs in the folder: it would misread a path with a comma."""
    groups = sorted({file.name.rpartition("-")[0] for file in folder.glob("*.csv.gz")})
    files = {g: f"./{g}-{HEADER}[.]csv,./{g}-[0-9a-z]+[.]csv[.]gz" for g in groups}
    return [
        *(f"--{group.partition('-')[0]}={pattern}" for group, pattern in files.items()),
        "--multiline-fields=true",
        "--legacy-style-quoting=false",
        f"--array-delimiter=U+{ord(SEPARATOR):04X}",
        "--bad-tolerance=0",
    ]


def write_whole(file: Path, content: bytes) -> None:
    """It appears whole or not at all, even if two workers of a cluster write it at once."""
    draft = file.with_name(f"{uuid4().hex}.draft")
    draft.write_bytes(content)
    draft.replace(file)


def _unfold(row: Properties, batch: str, nodes: list[Line], relationships: list[Line]) -> None:
    """What store/write_articles.cypher makes of the same row."""

    def node(labels: Iterable[str], properties: Properties) -> str:
        id = f"{batch}.{len(nodes)}"
        nodes.append(((id, SEPARATOR.join(labels)), properties))
        return id

    ids = [node(("EvigraphRecord", "Article"), row["properties"])]
    ids += [node(*given) for given in row["nodes"]]
    ids += map(_shared_id, reversed(row["shared"]))  # which count from the end
    for source, kind, target, properties in row["links"]:
        relationships.append(((ids[source], ids[target], kind), properties or {}))
    for sentence, (texts, labels, *edges) in zip(ids[1:], row["graphs"], strict=False):
        words = zip(texts, labels, strict=True)
        tokens = [node(["Token"], {"text": text, "label": label}) for text, label in words]
        relationships += [((sentence, token, "HAS_TOKEN"), {}) for token in tokens]
        for head, dependent, label in zip(*edges, strict=True):
            relationships.append(((tokens[head], tokens[dependent], "DEP"), {"label": label}))


def _shared_id(id: str) -> str:
    return blake2b(id.encode(), digest_size=16).hexdigest()


def _write_file(folder: Path, kind: str, batch: str, lines: Sequence[Line]) -> None:
    if not lines:
        return
    types = _column_types(lines)
    header = ",".join([*_KEYS[kind], *(f"{name}:{type}" for name, type in types.items())])
    text = "\n".join([*_rows(lines, list(types)), ""])
    group = blake2b(header.encode(), digest_size=6).hexdigest()
    if not (header_file := folder / f"{kind}-{group}-{HEADER}.csv").exists():
        write_whole(header_file, f"{header}\n".encode())
    write_whole(folder / f"{kind}-{group}-{batch}.csv.gz", igzip.compress(text.encode()))


def _column_types(lines: Sequence[Line]) -> dict[str, str]:
    examples: Properties = {}
    for _, properties in lines:
        for name, value in properties.items():
            if value is not None and (value or name not in examples):
                examples[name] = value
    return {name: _type(examples[name]) for name in sorted(examples)}


def _type(value: Any) -> str:
    if isinstance(value, list):
        return _type(value[0] if value else "") + "[]"
    return next(name for kind, name in _TYPES.items() if isinstance(value, kind))


def _rows(lines: Sequence[Line], names: list[str]) -> Iterator[str]:
    place = {name: number for number, name in enumerate(names)}
    for keys, properties in lines:
        cells = [""] * len(names)
        for name, value in properties.items():
            if value is not None:
                cells[place[name]] = _cell(value)
        yield ",".join([*map(_cell, keys), *cells])


def _cell(value: Any) -> str:
    """The csv module cannot tell an empty text, which is quoted, from an absent one."""
    if isinstance(value, list):
        value = SEPARATOR.join(map(str, value))
    if isinstance(value, str):
        return '"' + value.replace('"', '""') + '"'
    return str(value).lower()
