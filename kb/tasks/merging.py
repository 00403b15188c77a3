"""A sentence says a thing once, however many tasks found it and however many names it gives."""

from collections.abc import Hashable, Sequence

from kb.document import Mention, position
from kb.results import EQUIVALENCE, PROTEIN_RESIDUE, Event, Relation


def distinct_events(events: Sequence[Event], relations: Sequence[Relation]) -> list[Event]:
    """In "interleukin-2 (IL-2) expression" one gene is expressed. The surer event stays."""
    if len(events) < 2:
        return list(events)
    first_name = {
        position(r.object): position(r.subject)
        for r in relations
        if r.type == EQUIVALENCE and _entities(r.subject) == _entities(r.object)
    }
    depth: dict[str, int] = {}
    for event in events:
        depth[event.id] = 1 + max((depth[inner.id] for inner in event.inner), default=0)
    kept: dict[str, Event] = {}
    said: set[Hashable] = set()
    # Inner events are settled first, so an outer one that stays has its own.
    for event in sorted(events, key=lambda event: (depth[event.id], _rank(event))):
        fillers = tuple(
            (a.role, first_name.get(position(a.filler), position(a.filler)))
            if isinstance(a.filler, Mention)
            else (a.role, a.filler.id)
            for a in event.arguments
        )
        # One corpus names a kinase by Catalysis, and the other by a rise in phosphorylation.
        type = "Positive_regulation" if event.type == "Catalysis" else event.type
        meaning = type, event.trigger, fillers
        if meaning not in said and all(inner.id in kept for inner in event.inner):
            said.add(meaning)
            kept[event.id] = event
    return [event for event in events if kept.get(event.id) is event]


def _entities(mention: Mention) -> list[str]:
    return [link.entity.id for link in mention.links]


def _rank(event: Event) -> tuple[bool, float]:
    """Best first. A kinase is named as GE names it, and other enzymes as EPI does."""
    of_kinase = any(inner.type == "Phosphorylation" for inner in event.inner)
    return (event.type == "Catalysis") == of_kinase, -event.confidence


def distinct_relations(relations: Sequence[Relation]) -> list[Relation]:
    """In "ATM phosphorylates p53 at Ser15", a residue that is p53's is no component of ATM."""
    owners = {(r.object.start, r.subject.start) for r in relations if r.type == PROTEIN_RESIDUE}
    owned = {residue for residue, _ in owners}
    return [
        r
        for r in {relation.id: relation for relation in relations}.values()
        if r.type != "Protein-Component"
        or r.object.start not in owned
        or (r.object.start, r.subject.start) in owners
    ]
