"""Rebuild every shipped model, in place: python -m kb.recipes DATA WORK"""

import logging
from pathlib import Path
from typing import Annotated

import torch
import typer

from kb.recipes.encoder import train_encoder
from kb.recipes.encoder_files import write_encoder
from kb.recipes.gate import write_gate, write_halfway_gate
from kb.recipes.names import build_names
from kb.recipes.sources import Sources
from kb.recipes.tasks import build_events, build_relations
from kb.shipped import ENCODER, TASKS


def rebuild(
    data: Annotated[Path, typer.Argument(help="The folder with corpora/ and pubmed/.")],
    work: Annotated[Path, typer.Argument(help="For unpacked corpora and checkpoints.")],
) -> None:
    """Each model depends on those before it. Vectors and an encoder in WORK are used again."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    sources = Sources(data, work)
    build_names(sources)
    write_encoder(sources, train_encoder(sources), ENCODER)
    write_gate(sources, ENCODER)
    write_halfway_gate(sources, ENCODER)
    build_events(sources, TASKS / "events")
    build_relations(sources, TASKS / "relations")


if __name__ == "__main__":
    typer.run(rebuild)
