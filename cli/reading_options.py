"""The arguments that `load` and `extract` share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from kb.settings import Settings

INCOMPLETE = 3  # the exit status when a record or a source had to be left out

Sources = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="SOURCE...",
        help="Files or folders, plain or gzipped, or - for standard input. Their content decides "
        "the format: PubMed XML, MEDLINE, RIS, JATS, PubTator, BioC, standoff, CSV, JSON or text.",
        show_default=False,
    ),
]
Pmids = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Fetch from NCBI the PMIDs in this list or PubMed export."),
]
Search = Annotated[
    str | None, typer.Option(metavar="QUERY", help="Fetch from NCBI what this PubMed search finds.")
]
Limit = Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop after N records.")]
Models = Annotated[
    list[Path] | None,
    typer.Option(metavar="DIR", help="A model from `train`, to run beside the shipped ones."),
]
Mode = Annotated[
    Literal["scored", "paper"], typer.Option(help="Decide by the scorer, or by thresholds.")
]
MinConfidence = Annotated[
    float, typer.Option(min=0, max=1, help="Drop results below this confidence.")
]
Hgnc = Annotated[Path | None, typer.Option(metavar="FILE", help="A newer HGNC table.")]
Names = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own names for genes.")]
WorkerCount = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Worker processes. By default, as many as fit and help."),
]


def chosen_settings(
    models: list[Path] | None, mode: str, confidence: float, hgnc: Path | None, names: Path | None
) -> Settings:
    from kb.settings import Settings

    return Settings(
        models=tuple(models or ()), mode=mode, min_confidence=confidence, hgnc=hgnc, names=names
    )
