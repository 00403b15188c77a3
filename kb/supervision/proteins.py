"""Which mentions name the protein that a structure paper is about."""

from collections import Counter
from collections.abc import Sequence

from kb.document import GENE_KINDS, Mention
from kb.linking.senses import GENERIC
from kb.linking.spelling import key, words


def proteins(mentions: Sequence[Mention]) -> list[Mention]:
    return [m for m in mentions if m.kind in GENE_KINDS and m.links[0].method != GENERIC]


def names_agree(one: str, other: str) -> bool:
    """One is the other or a run of its words, as "lysozyme" is of "hen egg lysozyme"."""
    short, long = sorted((key(one), key(other)), key=len)
    runs = sorted((f" {' '.join(words(name))} " for name in (one, other)), key=len)
    return len(short) > 1 and (runs[0] in runs[1] or (len(short) > 3 and short in long))


def namesakes(chosen: Sequence[Mention], mentions: Sequence[Mention]) -> set[Mention]:
    """The mentions that share an entity or a name with a chosen one."""
    names = {mention.text for mention in chosen}
    entities = {
        mention.links[0].entity.id
        for mention in mentions
        if any(names_agree(mention.text, name) for name in names)
    }
    return {mention for mention in mentions if mention.links[0].entity.id in entities}


def topic(mentions: Sequence[Mention], title_end: int) -> set[Mention]:
    """The mentions of the title's protein that the text names most."""
    counts = Counter(mention.links[0].entity.id for mention in mentions)
    candidates = [mention for mention in mentions if mention.end <= title_end]
    if not candidates:
        return set()
    return namesakes([max(candidates, key=lambda m: counts[m.links[0].entity.id])], mentions)
