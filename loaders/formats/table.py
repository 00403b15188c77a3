"""A user's own texts, a row each: CSV, TSV, JSON Lines or a JSON array."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from kb import delimited
from kb.delimited import Header
from kb.document import Document
from kb.errors import InputError
from loaders.formats.json_items import json_items
from loaders.records import (
    Article,
    Problem,
    Record,
    attempt,
    first_year,
    join_sections,
    require_pmid,
)
from loaders.stream import Stream

_NAMES = {
    "pmid": ("pmid", "pubmedid"),
    "id": ("id", "docid", "documentid", "articleid", "identifier", "key"),
    "title": ("title", "articletitle", "documenttitle"),
    "abstract": ("abstract", "abstracts", "abstracttext", "abstractnote"),
    "text": ("text", "fulltext", "body", "content", "sentence"),
    "doi": ("doi",),
    "year": ("year", "publicationyear"),
    "journal": ("journal", "sourcetitle", "publicationtitle"),
    "authors": ("authors", "author"),
}
_EMPTY = {"NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null", "[No abstract available]"}


def find_header(head: str) -> Header | None:
    return delimited.find_header(head, _NAMES)


def rows(lines: Iterable[str], header: Header) -> Iterator[tuple[str, dict[str, str] | Problem]]:
    for place, row in delimited.rows_under(header, lines, _EMPTY):
        yield place, Problem(place, row.cause) if isinstance(row, delimited.Flaw) else row


def read_delimited(stream: Stream, name: str, *, header: Header) -> Iterator[Record]:
    for place, row in rows(stream.text(), header):
        yield row if isinstance(row, Problem) else attempt(place, _article, row)


def read_json_lines(stream: Stream, name: str) -> Iterator[Record]:
    for number, line in enumerate(stream.text(), 1):
        if line.strip():
            yield attempt(f"line {number}", _json_line, line)


def read_json(stream: Stream, name: str, *, path: str) -> Iterator[Record]:
    for number, value in enumerate(json_items(stream, path), 1):
        yield attempt(f"item {number}", _json_object, value)


def _json_line(line: str) -> Article:
    try:
        return _json_object(json.loads(line))
    except RecursionError:
        raise InputError("the JSON is nested too deeply.") from None
    except ValueError as error:
        raise InputError(f"the line is not JSON ({getattr(error, 'msg', error)}).") from None


def _json_object(value: object) -> Article:
    if not isinstance(value, dict):
        raise InputError('expected an object such as {"id": "a", "text": "..."}.')
    items, places = list(value.items()), _places(tuple(value))
    cells = [""] * len(items)
    for field, own in places.items():
        for i in own:
            cells[i] = _cell(field, *items[i])
    return _article(delimited.pick(places, cells, _EMPTY))


@lru_cache(maxsize=16)
def _places(keys: tuple[str, ...]) -> dict[str, list[int]]:
    return delimited.find_places(list(map(delimited.bare, keys)), _NAMES)


def _cell(field: str, key: str, value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return ("; " if field == "authors" else "\n").join(value)
    if isinstance(value, str) or field not in ("title", "abstract", "text"):
        return "" if isinstance(value, list | dict) else str(value)
    raise InputError(f"{key!r} is not a string.")


def _article(row: Mapping[str, str]) -> Article:
    title, abstract, body = (row.get(field, "") for field in ("title", "abstract", "text"))
    if not (title or abstract or body):
        raise InputError("the row has no title, abstract or text.")
    parts = [("title", title), ("abstract", abstract)]
    text, sections = join_sections(
        [*((label, part) for label, part in parts if not _has(body, part)), ("text", body)]
    )
    document = Document(
        id="",
        name="" if "pmid" in row else row.get("id", ""),
        text=text,
        title=title,
        sections=sections,
        pmid=require_pmid(row["pmid"]) if "pmid" in row else None,
        doi=row.get("doi"),
        year=first_year(row.get("year", "")),
        journal=row.get("journal"),
        authors=tuple(filter(None, map(str.strip, row.get("authors", "").split(";")))),
    )
    return Article(document)


def _has(body: str, part: str) -> bool:
    """A text that already begins or ends with the title or abstract is not mined twice."""
    return body.startswith(f"{part}\n") or body.endswith(f"\n{part}") or body == part
