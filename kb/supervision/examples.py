"""From chosen sentences of an analysed document to annotations that `train` learns from."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kb.corpus.annotations import Annotations, RelationLine, TextSpan
from kb.document import GENE_KINDS, Document, Mention, position
from kb.text.sentence import Sentence

Pair = tuple[Mention, Mention]  # subject and object; one that is no found mention has kind "term"


class Example(NamedTuple):
    """A sentence in which these pairs are related, and no others."""

    mentions: Sequence[Mention]
    pairs: Sequence[Pair]


def mentions_in(sentence: Sentence) -> list[Mention]:
    return list(dict.fromkeys(token.mention for token in sentence.tokens if token.mention))


def annotate(document: Document, relation: str, examples: Iterable[Example]) -> Annotations:
    """The text stays whole. Other sentences get no mentions, so nothing is learned from them."""
    ids: dict[Mention, str] = {}
    relations = []
    for mentions, pairs in examples:
        for mention in (*mentions, *(end for pair in pairs for end in pair)):
            ids.setdefault(mention, f"T{len(ids) + 1}")
        relations += [RelationLine(relation, ids[first], ids[second]) for first, second in pairs]
    given = (
        replace(mention, given_id=span_id, given_type=_type(mention), links=())
        for mention, span_id in ids.items()
        if mention.kind != "term"
    )
    return Annotations(
        replace(document, mentions=tuple(sorted(given, key=position))),
        {span_id: TextSpan(_type(m), m.start, m.end) for m, span_id in ids.items()},
        relations=list(dict.fromkeys(relations)),
    )


def _type(mention: Mention) -> str:
    if mention.kind in GENE_KINDS:
        return "Protein"
    return "Entity" if mention.kind == "term" else mention.kind
