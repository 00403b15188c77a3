"""Printing answers, and the options that `query`, `ask` and `export` share."""

import json
import logging
import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from kb.store.answer import Answer

_NARROW = "Filters"
Output = Annotated[
    Literal["table", "csv", "json"], typer.Option("--format", help="How to print the rows.")
]
Since = Annotated[
    int | None, typer.Option(min=0, max=9999, help="First year.", rich_help_panel=_NARROW)
]
Until = Annotated[
    int | None, typer.Option(min=0, max=9999, help="Last year.", rich_help_panel=_NARROW)
]
Mesh = Annotated[
    list[str] | None,
    typer.Option(
        help='A MeSH term, such as "Humans". Repeat to need all.', rich_help_panel=_NARROW
    ),
]
PublicationType = Annotated[
    list[str] | None, typer.Option(help="Only papers of this type.", rich_help_panel=_NARROW)
]
ExcludeType = Annotated[
    list[str] | None, typer.Option(help="No papers of this type.", rich_help_panel=_NARROW)
]
NoReviews = Annotated[
    bool, typer.Option("--no-reviews", help="No reviews or meta-analyses.", rich_help_panel=_NARROW)
]
MinConfidence = Annotated[
    float, typer.Option(min=0, max=1, help="Only results this sure.", rich_help_panel=_NARROW)
]
_UNWRAPPED = 10_000  # columns; a pipe or a file has no width
_WHOLE_WORDS = 28  # characters; ids and names up to this long are never folded
_LEAST_COLUMN = 24


def print_answer(answer: Answer, output: str) -> None:
    from kb.export.cells import as_json, write_csv

    if output == "json":
        print(json.dumps(as_json(answer.rows), indent=2))
    elif output == "csv":
        write_csv(answer.columns, answer, sys.stdout)
    elif answer.rows:
        _print_table(answer)
    log = logging.getLogger("evigraph")
    if answer.truncated:
        log.info("These are the first %d rows. --limit shows more.", len(answer))
    elif not answer.rows:
        log.info("No rows.")


def _print_table(answer: Answer) -> None:
    """Where the columns do not fit the terminal, each row becomes a block of lines."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from kb.export.cells import as_text, printable

    console = Console(width=None if sys.stdout.isatty() else _UNWRAPPED)
    names = [Text(printable(column)) for column in answer.columns]
    rows = [[Text(printable(as_text(value))) for value in row.values()] for row in answer]
    widths = [max(cell.cell_len for cell in column) for column in zip(names, *rows, strict=True)]
    if sum(2 + (w if w <= _WHOLE_WORDS else _LEAST_COLUMN) for w in widths) <= console.width:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for name, width in zip(names, widths, strict=True):
            table.add_column(name, overflow="fold", no_wrap=width <= _WHOLE_WORDS)
        for row in rows:
            table.add_row(*row)
    else:
        table = Table.grid(padding=(0, 2))
        table.add_column(style="bold")
        table.add_column(overflow="fold")
        for row in rows:
            for name, cell in zip(names, row, strict=True):
                if cell:
                    table.add_row(name, cell)
            table.add_row()
    console.print(table)
