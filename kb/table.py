"""A table of names or rules, read whole. The first flaw in it is an error."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kb.delimited import (
    DELIMITERS,
    HEAD_LINES,
    UNPAIRED,
    Columns,
    Flaw,
    find_header,
    rows_under,
    split_rows,
)
from kb.errors import InputError

MAX_BYTES = 200 * 2**20


@dataclass(frozen=True, slots=True)
class Row:
    place: str  # file and line
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


def read_table(path: Path, columns: Columns, *, required: Sequence[str]) -> list[Row]:
    text = _text(path)
    if (rows := _under_header(path, text, columns, required)) is None:
        wanted = " and ".join(repr(columns[column][0]) for column in required)
        raise InputError(f"{path}: no header row has the columns {wanted}. Add one.")
    return rows


def read_pairs(path: Path) -> list[tuple[str, str]]:
    """The columns headed subject and object, or else the first two. A row needs both."""
    text, columns = _text(path), {"subject": ["subject"], "object": ["object"]}
    if rows := _under_header(path, text, columns, list(columns)):
        cells = [[row["subject"], row["object"]] for row in rows]
    else:
        head = [line for line in text.splitlines() if line.strip()][:HEAD_LINES]
        delimiter = max(reversed(DELIMITERS), key=lambda mark: sum(mark in line for line in head))
        lines = []
        for place, own in split_rows(io.StringIO(text), delimiter):
            if own is None:
                raise InputError(f"{path}, {place}: {UNPAIRED.cause}")
            if any(filled := list(map(_one_line, own))):
                lines.append(filled)
        margin = min((next(i for i, cell in enumerate(row) if cell) for row in lines), default=0)
        cells = [row[margin : margin + 2] for row in lines]
    if not (pairs := [(row[0], row[1]) for row in cells if len(row) == 2 and all(row)]):
        raise InputError(f"{path}: no row has two names. Separate them with a tab or a comma.")
    return pairs


def _under_header(
    path: Path, text: str, columns: Columns, required: Sequence[str]
) -> list[Row] | None:
    header = find_header(text, columns)
    if not header or not header.places.keys() >= set(required):
        return None
    rows = []
    for place, cells in rows_under(header, io.StringIO(text)):
        if isinstance(cells, Flaw):
            raise InputError(f"{path}, {place}: {cells.cause}")
        rows.append(Row(f"{path}, {place}", {name: _one_line(c) for name, c in cells.items()}))
    if not rows:
        raise InputError(f"{path}: the table has a header but no rows.")
    return rows


def _text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: a table may have at most {MAX_BYTES >> 20} MB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f'{path}: the file is not UTF-8 text. Save it as "CSV UTF-8".') from error


def _one_line(cell: str) -> str:
    return " ".join(cell.split())
