"""Protein-residue pairs within a sentence, on Nagel's corpus. usage: residue_pairs.py DATA"""

import sys
from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from events import show

from kb.corpus.residues import read_nagel
from kb.document import GENE_KINDS
from kb.evaluation.evaluate import score_extractions
from kb.extractor import Extractor
from kb.recipes.sources import Sources
from kb.results import PROTEIN_RESIDUE, Extraction, Relation
from kb.settings import Settings
from kb.tasks.task import PAPER


def cooccurring(found: Extraction) -> Extraction:
    relations = [
        Relation("", PROTEIN_RESIDUE, gene, residue, i, (), 1)
        for i, sentence in enumerate(found.sentences)
        for gene, residue in product([t.mention for t in sentence.tokens if t.mention], repeat=2)
        if gene.kind in GENE_KINDS and residue.kind == "residue"
    ]
    return replace(found, relations=tuple(relations))


def as_entities(found: Extraction) -> Extraction:
    """Nagel's residues are entities, so ours must be too if they are to match by overlap."""
    typed = {m: replace(m, given_type="residue") for m in found.mentions if m.kind == "residue"}
    relations = (replace(r, object=typed.get(r.object, r.object)) for r in found.relations)
    mentions = (typed.get(mention, mention) for mention in found.mentions)
    return replace(found, mentions=tuple(mentions), relations=tuple(relations))


def exact_only(found: Extraction) -> Extraction:
    return replace(found, relations=tuple(r for r in found.relations if not r.matches[0].distance))


if __name__ == "__main__":
    with TemporaryDirectory() as work:
        gold = read_nagel(Sources(Path(sys.argv[1]), Path(work)).corpus("residues"))
    documents = [annotations.document for annotations in gold]
    scored, paper = Extractor(), Extractor(Settings(mode=PAPER)).extract(documents)
    runs = {
        "co-occurrence": list(map(cooccurring, paper)),
        "exact matching": list(map(exact_only, paper)),
        "approximate matching": paper,
        "scored": scored.extract(documents),
        "scored, from raw text": [
            as_entities(found)
            for found in scored.extract([replace(d, mentions=None) for d in documents])
        ],
    }
    for name, extractions in runs.items():
        show(name, score_extractions(gold, extractions).total)
