"""The Protein-Residue corpus: the silver corpus, and papers that say whose a residue is."""

from collections.abc import Iterator

from kb.corpus.annotations import Annotations
from kb.corpus.residues import SILVER_SPLITS, read_silver
from kb.document import Document
from kb.linking.residues import find_residues
from kb.recipes.sources import Sources
from kb.recipes.unlabelled import unlabelled_sentences
from kb.results import PROTEIN_RESIDUE
from kb.supervision.examples import annotate
from kb.supervision.owners import owned
from kb.text.analyser import Analyser


def residue_corpus(sources: Sources) -> list[Annotations]:
    analyser, folder = Analyser(), sources.corpus("residues")
    silver = [paper for split in SILVER_SPLITS for paper in read_silver(folder, split, analyser)]
    gold = {file.stem for file in (folder / "nagel" / "NagelCorpusText").iterdir()}
    return [*silver, *_self_stated(sources, analyser, gold)]


def _self_stated(sources: Sources, analyser: Analyser, unseen: set[str]) -> Iterator[Annotations]:
    for paper, text, spans in unlabelled_sentences(sources):
        if paper not in unseen and (kept := [s for s in spans if find_residues(text, *s)]):
            # Blanks keep the offsets, and spare the analysis of the other sentences.
            sparse = ""
            for start, end in kept:
                sparse = sparse.ljust(start, "\n") + text[start:end]
            document = Document(paper, sparse)
            if examples := list(owned(analyser.analyse(document).sentences)):
                yield annotate(document, PROTEIN_RESIDUE, examples)
