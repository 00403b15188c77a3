"""From a task's decision on a sentence to events and relations."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import islice, product

from kb.document import Mention
from kb.matching.matcher import Matches
from kb.matching.paths import LENGTH, Paths
from kb.results import PART_OF, Argument, Event, Match, Relation, Trigger
from kb.rules.rule import TRIGGER
from kb.tasks.decider import Decider, Decision
from kb.tasks.frames import Frame, Nested, Pair
from kb.tasks.schema import NEGATION, SPECULATION
from kb.tasks.terms import term_span
from kb.text.sentence import Sentence

_MAX_VARIANTS = 12  # of one event, over its sites and those of its inner events


@dataclass(slots=True)
class Claims:
    """What one task says of one sentence."""

    document: str
    index: int
    sentence: Sentence
    paths: Paths
    matches: Matches
    decider: Decider
    decision: Decision
    _events: dict[Nested, list[Event]] = field(default_factory=dict)

    def events(self) -> list[Event]:
        """Inner events come first."""
        for nested in self.decision.nested:
            if nested.frame.type not in self.decider.task.schema.relations:
                self._variants(nested)
        return [event for events in self._events.values() for event in events]

    def relations(self) -> Iterator[Relation]:
        for nested in self.decision.nested:
            type, anchor, arguments = nested.frame
            if type in self.decider.task.schema.relations:
                ends = self._mention(arguments[0][1], type), self._mention(anchor, type)
                id = self._id("r", type, *map(_identity, ends))
                confidence = round(self.decider.confidence(nested), 3)
                yield Relation(
                    id, type, *ends, self.index, self._evidence(nested.frame), confidence
                )

    def _variants(self, nested: Nested) -> list[Event]:
        """One event for each site, as in "phosphorylated on Ser32 and Ser36"."""
        if nested not in self._events:
            frame = nested.frame
            core = [
                [Argument(role, event) for event in self._variants(inner)]
                if inner
                else [Argument(role, self._mention(token, role))]
                for (role, token), inner in zip(frame.arguments, nested.inner, strict=True)
            ]
            choices = product(product(*core), product(*self._details(frame)))
            self._events[nested] = [
                self._event(nested, arguments, details)
                for arguments, details in islice(choices, _MAX_VARIANTS)
            ]
        return self._events[nested]

    def _event(
        self,
        nested: Nested,
        core: tuple[Argument, ...],
        details: tuple[tuple[Pair, int | None], ...],
    ) -> Event:
        frame = nested.frame
        arguments = (
            *core,
            *(Argument(p.role, self._mention(p.token, p.role), of) for p, of in details),
        )
        trigger = self._trigger(frame)
        fillers = (f"{a.role} {_identity(a.filler)}" for a in arguments)
        modifiers = self.decision.modified[frame]
        return Event(
            self._id("e", frame.type, str(trigger[:2]), *fillers),
            frame.type,
            trigger,
            arguments,
            self.index,
            self._evidence(frame, *(self.decision.details[pair] for pair, _ in details)),
            round(self.decider.confidence(nested), 3),
            negated=NEGATION in modifiers,
            speculated=SPECULATION in modifiers,
        )

    def _details(self, frame: Frame) -> list[list[tuple[Pair, int | None]]]:
        """For each role and owner, the terms that can fill it. A site goes to the nearest gene."""
        groups: dict[tuple[str, int | None], list[tuple[Pair, int | None]]] = defaultdict(list)
        for pair in sorted(self.decision.details):
            if (pair.type, pair.anchor) != frame[:2] or pair.token in dict(
                frame.arguments
            ).values():
                continue
            if (role := PART_OF.get(pair.role)) is None:
                groups[pair.role, None].append((pair, None))
                continue
            far = {
                token: self.paths.between[pair.token, token, LENGTH]
                for other in self.decision.findings
                if other[:2] == frame[:2]
                for other_role, token in other.arguments
                if other_role == role and self.sentence.tokens[token].mention
            }
            for i, (own_role, token) in enumerate(frame.arguments):
                if own_role == role and token in far and far[token] == min(far.values()):
                    groups[pair.role, i].append((pair, i))
        return list(groups.values())

    def _trigger(self, frame: Frame) -> Trigger:
        """All of a rule's trigger words where they stand together, else the head."""
        index, *image = self.matches.rows[self.decision.findings[frame].rows[0]].tolist()
        nodes = self.decider.matcher.rules[index].nodes
        words = {t for t, node in zip(image, nodes, strict=False) if node.role == TRIGGER}
        if not words or max(words) - min(words) >= len(words):
            words = {frame.anchor}
        start, end = self.sentence.tokens[min(words)].start, self.sentence.tokens[max(words)].end
        return Trigger(start, end, self.sentence.quote(start, end))

    def _mention(self, token: int, role: str) -> Mention:
        if mention := self.sentence.tokens[token].mention:
            return mention
        start, end = term_span(self.sentence, token, role, self.decider.terms)
        return Mention(start, end, self.sentence.quote(start, end), "term")

    def _evidence(self, frame: Frame, *more: int) -> tuple[Match, ...]:
        rows = (*self.decision.findings[frame].rows, *more)
        return tuple(self.decider.matcher.evidence(self.matches, row) for row in rows)

    def _id(self, prefix: str, *content: str) -> str:
        digest = blake2b("\t".join((self.document, *content)).encode(), digest_size=9)
        return prefix + digest.hexdigest()


def _identity(filler: Mention | Event) -> str:
    return filler.id if isinstance(filler, Event) else f"{filler.start}-{filler.end}"
