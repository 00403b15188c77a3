"""Which claims a document's events and relations bear on, and how."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from kb.document import Link, Mention, overlap
from kb.linking.senses import GENERIC
from kb.results import INTERACTION, Event, Extraction, Relation
from kb.summary.claims import DENIES, SUGGESTS, SUPPORTS, UNDIRECTED, Claim
from kb.summary.signs import effects

_RELATIONS = {
    "Subunit-Complex": "SUBUNIT_OF",
    "Member-Collection": "MEMBER_OF",
    INTERACTION: "INTERACTS_WITH",
}


class Evidence(NamedTuple):
    result: Event | Relation
    claim: Claim
    stance: str
    direction: str | None = None


def find_evidence(extraction: Extraction) -> list[Evidence]:
    """At most one piece for each result and claim."""
    found = [*_of_events(extraction), *_of_relations(extraction)]
    return list({(piece.result.id, piece.claim): piece for piece in found}.values())


def asserted(events: Sequence[Event]) -> set[str]:
    """The ids of the events with no negation or speculation in them or around them."""
    plain: set[str] = set()
    for event in events:
        if not (event.negated or event.speculated) and all(e.id in plain for e in event.inner):
            plain.add(event.id)
    return plain - _doubted(events)


def _doubted(events: Sequence[Event]) -> set[str]:
    """The ids of events that occur only inside negated or speculated ones.

    "X failed to induce the binding of Y to Z" says neither that Y binds Z nor that it does not.
    """
    doubts: dict[str, list[bool]] = defaultdict(list)
    found = set()
    for event in reversed(events):
        if doubts[event.id] and all(doubts[event.id]):
            found.add(event.id)
        for inner in event.inner:
            doubts[inner.id].append(event.negated or event.speculated or event.id in found)
    return found


def _of_events(extraction: Extraction) -> Iterator[Evidence]:
    doubted = _doubted(extraction.events)
    for event in extraction.events:
        for effect in effects(event, extraction.sentences[event.sentence]):
            if event.id in doubted or any(part.speculated for part in effect.events):
                stance = SUGGESTS
            else:
                stance = DENIES if any(part.negated for part in effect.events) else SUPPORTS
            for source, target in _pairs(effect.source.links, effect.type, effect.target.links):
                claim = Claim(source, effect.type, target, effect.mechanism)
                yield Evidence(event, claim, stance, effect.direction)


def _of_relations(extraction: Extraction) -> Iterator[Evidence]:
    for relation in extraction.relations:
        if kind := _RELATIONS.get(relation.type):
            whole = relation.object.links or _group_within(relation.object, extraction.mentions)
            for source, target in _pairs(relation.subject.links, kind, whole):
                if source != target:
                    yield Evidence(relation, Claim(source, kind, target), SUPPORTS)


def _group_within(term: Mention, mentions: Sequence[Mention]) -> list[Link]:
    """The term "STAT family" stands for the family that it names."""
    inside = (m for m in mentions if overlap(m, term))
    return [link for m in inside if m.kind in ("family", "complex") for link in m.links]


def _pairs(sources: Sequence[Link], kind: str, targets: Sequence[Link]) -> Iterator[list[str]]:
    for source, target in product(sources, targets):
        # "Cytokines" names no one entity, and only a group has members or subunits.
        is_part = kind in ("SUBUNIT_OF", "MEMBER_OF")
        if source.method == GENERIC or (target.method == GENERIC and kind != "MEMBER_OF"):
            continue
        if is_part and target.entity.id.startswith("HGNC:"):
            continue
        pair = [source.entity.id, target.entity.id]
        yield sorted(pair) if kind in UNDIRECTED else pair
