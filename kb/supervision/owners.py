"""Protein-residue examples from a paper's own plain statements, such as "Ser727 of STAT3".

Structure papers seldom name a kinase or a partner beside a residue, so they give few negatives.
Here a residue keeps its owner throughout a paper, and other proteins beside it are negatives.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kb.document import Mention
from kb.supervision.examples import Example, mentions_in
from kb.supervision.proteins import namesakes, proteins
from kb.text.sentence import Sentence

_THEN_PROTEIN = re.compile(r"(?: residue| mutation| mutant)? of (?:the |human |mouse )?")
_THEN_RESIDUE = re.compile(r"[ -]?\(?|(?: is)?(?: phosphorylat(?:ion|ed))? (?:at|on) ")


def owned(sentences: Sequence[Sentence]) -> Iterator[Example]:
    """The sentences in which every residue has exactly one stated owner in the paper."""
    named = proteins([mention for sentence in sentences for mention in mentions_in(sentence)])
    stated = defaultdict(list)
    for sentence in sentences:
        for protein, residue in _statements(sentence, named):
            stated[_site(residue)].append(protein)
    owners = {
        site: same
        for site, found in stated.items()
        if (same := namesakes(found[:1], named)).issuperset(found)
    }
    for sentence in sentences:
        here = mentions_in(sentence)
        residues = [mention for mention in here if mention.residues]
        if residues and all(_site(residue) in owners for residue in residues):
            yield Example(here, [(p, r) for r in residues for p in here if p in owners[_site(r)]])


def _site(mention: Mention) -> tuple[str, int | None]:
    return mention.residues[0].amino_acid, mention.residues[0].position


def _statements(sentence: Sentence, named: list[Mention]) -> Iterator[tuple[Mention, Mention]]:
    for first, second in pairwise(mentions_in(sentence)):
        between = sentence.quote(first.end, second.start)
        if first.residues and second in named and _THEN_PROTEIN.fullmatch(between):
            yield second, first
        elif second.residues and first in named and _THEN_RESIDUE.fullmatch(between):
            yield first, second
