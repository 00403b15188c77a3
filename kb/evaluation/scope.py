"""What a corpus annotates. Answers about anything else are neither right nor wrong."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from kb.corpus.annotations import Annotations, EventLine
from kb.evaluation.claims import align_entities, is_core, plain_role
from kb.evaluation.report import GROUPS
from kb.summary.claims import MODIFICATIONS

GE = frozenset(name for names in GROUPS.values() for name in names)
REL = frozenset({"Protein-Component", "Subunit-Complex"})
EPI = frozenset({"Catalysis", *MODIFICATIONS})


def types_in(corpus: Sequence[Annotations]) -> Counter[str]:
    """How many events and relations there are of each type."""
    events = Counter(event.type for document in corpus for event in document.events.values())
    return events + Counter(line.type for document in corpus for line in document.relations)


def shared_task(gold: Sequence[Annotations]) -> frozenset[str] | None:
    """The types of the shared task that a corpus is part of, for a small part may lack some."""
    found = types_in(gold).keys()
    return next((task for task in (GE, REL, EPI) if found and found <= task), None)


def project(
    answer: Annotations, gold: Annotations, types: frozenset[str], kinds: frozenset[str]
) -> Annotations:
    """The answer as the corpus would state it, with only these types and these kinds of entity.

    GE annotates "NF-kB induces IL-2" without a cause, as NF-kB is no single gene, and has nothing
    to say of "activation of NF-kB". So an argument goes alone, unless the event then has no theme.
    """
    aligned = align_entities(gold, answer, strict=False)
    mentions = answer.document.mentions or ()
    foreign = {m.given_id for m in mentions if m.kind not in kinds and m.given_id not in aligned}

    @cache
    def restated(event_id: str) -> EventLine | None:
        event = answer.events[event_id]
        kept = tuple(
            (role, filler)
            for role, filler in event.arguments
            if (restated(filler) if filler in answer.events else filler not in foreign)
            or not is_core(role)
        )
        themes = [any(plain_role(r) == "Theme" for r, _ in a) for a in (event.arguments, kept)]
        fits = event.type in types and themes[0] == themes[1]
        return event._replace(arguments=kept) if fits else None

    events = {event_id: event for event_id in answer.events if (event := restated(event_id))}
    return replace(
        answer,
        document=replace(
            answer.document, mentions=tuple(m for m in mentions if m.given_id not in foreign)
        ),
        events=events,
        relations=[r for r in answer.relations if r.type in types and r.subject not in foreign],
        modifications=[(name, i) for name, i in answer.modifications if i in events],
        equivalences=[tuple(i for i in ids if i not in foreign) for ids in answer.equivalences],
    )
