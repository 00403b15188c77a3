"""What the shipped part-of relations and equivalences are learned from: rel11."""

from dataclasses import replace

from kb.corpus.annotations import Annotations
from kb.corpus.folder import read_corpus
from kb.document import GENE_KINDS, overlap, position
from kb.recipes.sources import Sources
from kb.text.analyser import Analyser


def part_corpus(sources: Sources, analyser: Analyser) -> list[Annotations]:
    """Each abstract as annotated, and again as `load` would see it, if that differs.

    The corpus marks only single genes, so a complex such as NF-kB is a term there. In raw text it
    is a mention, and the task must take it for a complex either way.
    """
    corpus = read_corpus(sources.corpus("rel11") / "train")
    for gold in list(corpus):
        given = gold.document.mentions or ()
        groups = [
            replace(mention, links=())
            for mention in analyser.analyse(replace(gold.document, mentions=None)).mentions
            if mention.kind in GENE_KINDS
            if not any(overlap(mention, g) for g in given)
        ]
        if groups and gold.relations:
            mentions = tuple(sorted((*given, *groups), key=position))
            corpus.append(replace(gold, document=replace(gold.document, mentions=mentions)))
    return corpus
