"""Annotations in the form that is scored: nested, with entities under gold's names for them."""

import re
from dataclasses import dataclass
from itertools import combinations

from kb.corpus.annotations import Annotations, EventLine, RelationLine, TextSpan
from kb.results import EQUIVALENCE
from kb.tasks.schema import MODIFIERS

_SECONDARY_ROLE = re.compile("Site|Loc|Sidechain|Contextgene")


@dataclass(frozen=True, slots=True, eq=False)
class Claim:
    """An event, a relation, a site or a negation: something that is either right or wrong."""

    type: str
    trigger: TextSpan | None
    arguments: tuple[tuple[str, Filler], ...]


Filler = Claim | TextSpan | str  # an event, a term, or the id of a gold entity


def plain_role(role: str) -> str:
    return role.rstrip("0123456789")


def is_core(role: str) -> bool:
    return not _SECONDARY_ROLE.search(role)


def entity_ids(annotations: Annotations) -> list[str]:
    return [m.given_id for m in annotations.document.mentions or () if m.given_id]


def align_entities(gold: Annotations, answer: Annotations, *, strict: bool) -> dict[str, str]:
    """The gold entity that each of the answer's stands for: itself, or the one it overlaps most."""
    targets = {span_id: gold.spans[span_id] for span_id in entity_ids(gold)}
    aligned = {
        span_id: span_id
        for span_id, span in targets.items()
        if span_id in answer.spans and answer.spans[span_id][1:] == span[1:]
    }
    for span_id in set(entity_ids(answer)).difference(aligned):
        overlaps = {i: _overlap(answer.spans[span_id], span) for i, span in targets.items()}
        best = max(overlaps, key=overlaps.__getitem__, default=None)
        if best and (overlaps[best] == 1 if strict else overlaps[best] > 0):
            aligned[span_id] = best
    return aligned


def _overlap(a: TextSpan, b: TextSpan) -> float:
    return (min(a.end, b.end) - max(a.start, b.start)) / (max(a.end, b.end) - min(a.start, b.start))


class Claims:
    """What one side, gold or an answer, says about a document."""

    def __init__(
        self,
        side: Annotations,
        gold: Annotations,
        *,
        strict: bool,
        types: frozenset[str] | None = None,
    ) -> None:
        """With `types`, events and relations of other types make no claim."""
        self._side = side
        self._events = {i: e for i, e in side.events.items() if not types or e.type in types}
        self._relations = [line for line in side.relations if not types or line.type in types]
        self._entities = align_entities(gold, side, strict=strict)
        self._synonyms = {name: names[0] for names in gold.equivalences for name in names}
        self._unordered = gold.unordered
        self._by_id: dict[str, Claim] = {}
        self._distinct: dict[object, Claim] = {}

    def event(self, event_id: str) -> Claim:
        """An event with its core arguments. Events that then say the same are one object."""
        if event_id not in self._by_id:
            line = self._side.events[event_id]
            core = [(plain_role(role), filler) for role, filler in line.arguments if is_core(role)]
            core.sort(key=lambda argument: (argument[0], self._number(argument[1])))
            self._by_id[event_id] = self._event(line, core)
        return self._by_id[event_id]

    def relation(self, line: RelationLine) -> Claim:
        roles = ("Arg", "Arg") if line.type in self._unordered else ("Arg1", "Arg2")
        return Claim(line.type, None, tuple(zip(roles, map(self._filler, line[1:]), strict=True)))

    def events(self) -> list[Claim]:
        return list(dict.fromkeys(map(self.event, self._events)))

    def relations(self) -> list[Claim]:
        return [self.relation(line) for line in self._relations]

    def equivalences(self) -> list[Claim]:
        """Each pair of names on an Equiv line."""
        pairs = {
            frozenset(self._entities.get(name) or self._side.spans.get(name, name) for name in pair)
            for names in self._side.equivalences
            for pair in combinations(names, 2)
        }
        return [Claim(EQUIVALENCE, None, tuple(("Arg", name) for name in pair)) for pair in pairs]

    def sites(self) -> list[Claim]:
        """Each site or location, with the event's trigger and the one argument that it refines."""
        found = set()
        for line in self._events.values():
            fillers = dict(line.arguments)
            for role, term in line.arguments:
                if not is_core(role):
                    owner = "Cause" if role.startswith("CSite") else "Theme"
                    numbered = owner + role.removeprefix(plain_role(role))
                    owners = [fillers[r] for r in (numbered, owner, f"{owner}1") if r in fillers]
                    event = self._event(line, [("Theme", filler) for filler in owners[:1]])
                    found.add((plain_role(role), event, self._filler(term)))
        return [Claim(role, None, (("Event", event), (role, term))) for role, event, term in found]

    def modifications(self) -> list[Claim]:
        found = {
            (name, self.event(target))
            for name, target in self._side.modifications
            if name in MODIFIERS and target in self._events
        }
        return [Claim(name, None, (("Event", event),)) for name, event in found]

    def terms(self) -> list[TextSpan]:
        """The phrases, other than entities, that relations name."""
        fillers = {self._filler(line.object) for line in self._relations}
        return [filler for filler in fillers if isinstance(filler, TextSpan)]

    def _event(self, line: EventLine, arguments: list[tuple[str, str]]) -> Claim:
        filled = tuple((role, self._filler(filler)) for role, filler in arguments)
        claim = Claim(line.type, self._side.spans[line.trigger], filled)
        return self._distinct.setdefault((line.type, line.trigger, filled), claim)

    def _filler(self, filler: str) -> Filler:
        if filler in self._side.events:
            return self.event(filler)
        if entity := self._entities.get(filler):
            return self._synonyms.get(entity, entity)
        return self._side.spans[filler]

    def _number(self, filler: str) -> tuple[int, str]:
        name = self._entities.get(filler, filler)
        return len(name), name  # T9 before T10
