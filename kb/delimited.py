"""Rows under a header, as a text editor or a spreadsheet saves them."""

import csv
import io
import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, tee
from typing import NamedTuple

DELIMITERS = ",;|\t"  # a single column counts as comma-separated
HEAD_LINES = 20  # in which the header is sought; a title may come first
_LONGEST_CELL = 2**26  # characters; it ends the search for a quotation mark that never comes
_WORD = re.compile(r"[^\W_]+")

Columns = Mapping[str, Sequence[str]]  # our name for a column, and its headings, best first


class Header(NamedTuple):
    delimiter: str
    row: int
    headings: list[str]  # bare
    places: dict[str, list[int]]  # the known columns, each with the cells that hold it, best first


class Flaw(NamedTuple):
    cause: str


UNPAIRED = Flaw("the row's quotation marks do not pair up.")


def find_header(head: str, columns: Columns) -> Header | None:
    """Among the first lines, and under each delimiter, the one that names most of the columns."""
    lines = list(islice(io.StringIO(head, newline=""), HEAD_LINES))
    headers = [
        Header(delimiter, number, headings, find_places(headings, columns))
        for delimiter in DELIMITERS
        for number, line in enumerate(lines)
        for _, cells in split_rows([line], delimiter)
        for headings in [list(map(bare, cells or ()))]
    ]
    best = max(headers, key=lambda header: (len(header.places), len(header.headings)), default=None)
    return best if best and best.places else None


def find_places(headings: Sequence[str], columns: Columns) -> dict[str, list[int]]:
    """`headings` are bare."""
    found = {
        column: [i for title in map(bare, titles) for i, own in enumerate(headings) if own == title]
        for column, titles in columns.items()
    }
    return {column: places for column, places in found.items() if places}


def rows_under(
    header: Header, lines: Iterable[str], blank: Container[str] = ()
) -> Iterator[tuple[str, dict[str, str] | Flaw]]:
    """Each row's place and known cells, without empty rows and repeats of the header."""
    width, first = len(header.headings), header.row + 1
    for place, cells in split_rows(islice(lines, first, None), header.delimiter, first):
        if cells is None:
            yield place, UNPAIRED
        elif any(map(str.strip, cells[width:])):
            cause = "the row has more cells than the header. Put its texts in quotation marks."
            yield place, Flaw(cause)
        elif any(map(_WORD.search, cells)) and not _repeats(header, cells):
            yield place, pick(header.places, cells, blank)


def pick(
    places: Mapping[str, list[int]], cells: Sequence[str], blank: Container[str]
) -> dict[str, str]:
    """For each column, the best of its cells that holds something."""
    return {
        column: cell.replace("\r\n", "\n")
        for column, own in places.items()
        for i in reversed(own)
        if i < len(cells) and (cell := cells[i].strip()) and cell not in blank
    }


def split_rows(
    lines: Iterable[str], delimiter: str, skipped: int = 0
) -> Iterator[tuple[str, list[str] | None]]:
    """Each row's place and cells. One whose quotation marks do not pair up has none."""
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    parsed, raw = tee(lines)
    reader = csv.reader(parsed, delimiter=delimiter, strict=True, skipinitialspace=True)
    while True:
        done, cells = reader.line_num, None
        try:
            with suppress(csv.Error):
                cells = next(reader)
        except StopIteration:
            return
        own, first = list(islice(raw, reader.line_num - done)), skipped + done + 1
        if cells is None and delimiter == "\t":
            # Many programs write tab-separated text with no quoting at all.
            yield from ((f"line {n}", line.split("\t")) for n, line in enumerate(own, first))
        elif cells is None and len(own) > 1:
            yield f"lines {first} to {first + len(own) - 1}", None
        else:
            yield f"line {first}", cells


def bare(heading: str) -> str:
    return "".join(_WORD.findall(heading)).lower()


def _repeats(header: Header, cells: list[str]) -> bool:
    return all(bare(cell) == own for cell, own in zip(cells, header.headings, strict=False))
