"""A corpus's annotations, laid onto the graphs of its sentences."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import product
from zlib import crc32

from kb.corpus.annotations import Annotations, EventLine, TextSpan
from kb.document import overlap
from kb.rules.rule import SUBJECT
from kb.tasks.frames import Frame, Nested, Pair, make_frame
from kb.text.analyser import Analysis
from kb.text.sentence import Sentence

FOLDS = 4


@dataclass(slots=True, eq=False)
class Example:
    document: str
    sentence: Sentence
    teaches: frozenset[str]  # the types that its corpus annotates; of others it says nothing
    frames: set[Frame] = field(default_factory=set)  # under each of an entity's names
    pairs: set[Pair] = field(default_factory=set)
    details: set[Pair] = field(default_factory=set)
    claims: set[Hashable] = field(default_factory=set)  # whole results, as `claim_key` gives them
    inner_types: set[str] = field(default_factory=set)
    modifiers: dict[Frame, set[str]] = field(default_factory=dict)
    triggers: dict[tuple[str, int], list[int]] = field(default_factory=dict)  # all their tokens
    terms: dict[tuple[int, str], TextSpan] = field(default_factory=dict)  # by head and role
    names: dict[int, list[int]] = field(default_factory=dict)  # tokens that name one entity

    @property
    def fold(self) -> int:
        """Sections of one paper, and one abstract in several corpora, share a fold."""
        number = re.fullmatch(r"(?:PMID|PMC)?-?(\d+)(?:-.*)?", self.document)
        return crc32((number[1] if number else self.document).encode()) % FOLDS

    def claim_key(self, nested: Nested, *, outer: bool = True) -> Hashable:
        """Equal for results that the GE scorer takes as equal: inner events match on themes."""
        frame = nested.frame
        fillers = frozenset(
            (role, self.claim_key(inner, outer=False) if inner else self.names.get(t, [t])[0])
            for (role, t), inner in zip(frame.arguments, nested.inner, strict=True)
            if outer or role == "Theme"
        )
        return frame.type, frame.anchor, fillers


class _UnusableError(Exception):
    """Its message is the reason."""


def place(
    gold: Annotations, analysis: Analysis, teaches: frozenset[str], unused: Counter[tuple[str, str]]
) -> list[Example]:
    """`unused` counts the annotations that could not be placed, by type and reason."""
    placing = _Placing(gold, [Example(gold.document.id, s, teaches) for s in analysis.sentences])
    for name, event in gold.events.items():
        try:
            example, nested = placing.event(name, ())
            example.claims.add(example.claim_key(nested))
        except _UnusableError as reason:
            unused[event.type, str(reason)] += 1
    for type, *ends in gold.relations:
        try:
            placing.relation(type, ends)
        except _UnusableError as reason:
            unused[type, str(reason)] += 1
    return placing.examples


class _Placing:
    def __init__(self, gold: Annotations, examples: list[Example]) -> None:
        self.gold, self.examples = gold, examples
        self._starts = [example.sentence.start for example in examples]
        self._given = {
            token.mention.given_id: (example, i)
            for example in examples
            for i, token in enumerate(example.sentence.tokens)
            if token.mention and token.mention.given_id
        }
        for group in gold.equivalences:
            placed = [self._given[name] for name in group if name in self._given]
            for example, token in placed:
                example.names[token] = sorted(i for other, i in placed if other is example)

    def _tokens(self, name: str, *, term: bool) -> tuple[Example, list[int]]:
        """A span's tokens, its head first."""
        if name in self._given:
            example, token = self._given[name]
            return example, [token]
        span = self.gold.spans[name]
        at = bisect_right(self._starts, span.start) - 1
        if at < 0 or span.start >= self.examples[at].sentence.end:
            raise _UnusableError("its sentence has no entity")
        sentence = self.examples[at].sentence
        inside = [
            i
            for i, token in enumerate(sentence.tokens)
            if overlap(token, span)
            if not token.mention or (term and not token.mention.given_id)
        ]
        if not inside:
            raise _UnusableError("its trigger or term is a function word, or part of an entity")
        governed = {d for h, d, _ in sentence.edges if h in inside}
        return self.examples[at], sorted(inside, key=lambda i: (i in governed, -i))

    def event(self, name: str, outer: tuple[str, ...]) -> tuple[Example, Nested]:
        line = self.gold.events[name]
        if name in outer:
            raise _UnusableError("it is an argument of itself")
        example, trigger = self._tokens(line.trigger, term=False)
        anchor = trigger[0]
        if example.sentence.tokens[anchor].mention:
            raise _UnusableError("its trigger is an entity")
        example.triggers[line.type, anchor] = trigger
        core = self._arguments(line, example, anchor)
        frame = make_frame(line.type, anchor, core)
        modifiers = {kind for kind, target in self.gold.modifications if target == name}
        for variant in self._add(example, frame):
            example.modifiers[variant] = modifiers & example.modifiers.get(variant, modifiers)
        inner = [
            self.event(core[slot], (*outer, name))[1] if core[slot] in self.gold.events else None
            for slot in frame.arguments
        ]
        example.inner_types.update(event.frame.type for event in inner if event)
        return example, Nested(frame, tuple(inner), 1)

    def _arguments(
        self, line: EventLine, example: Example, anchor: int
    ) -> dict[tuple[str, int], str]:
        """Core roles and tokens, with their ids. Pairs are kept even if the whole is unusable."""
        core, problem = {}, None
        for numbered, filler in line.arguments:
            role, inner = numbered.rstrip("0123456789"), self.gold.events.get(filler)
            is_detail = not inner and filler not in self._given
            try:
                other, (token, *_) = self._tokens(
                    inner.trigger if inner else filler, term=is_detail
                )
                if other is not example:
                    raise _UnusableError("an argument is in another sentence")
            except _UnusableError as reason:
                problem = problem if is_detail else reason
                continue
            if is_detail:
                example.details.add(Pair(line.type, role, anchor, token))
                example.terms[token, role] = self.gold.spans[filler]
            else:
                core[role, token] = filler
                names = example.names.get(token, [token])
                example.pairs.update(Pair(line.type, role, anchor, name) for name in names)
        if problem:
            raise problem
        return core

    def relation(self, type: str, ends: Sequence[str]) -> None:
        if ends[0] not in self._given or ends[1] in self.gold.events:
            raise _UnusableError("its first argument is not an entity, or its second is an event")
        (example, [subject]), (other, [anchor, *_]) = (self._tokens(e, term=True) for e in ends)
        if other is not example:
            raise _UnusableError("its arguments are in different sentences")
        if subject == anchor:
            raise _UnusableError("it relates an entity to itself")
        if type in self.gold.unordered:
            subject, anchor = sorted((subject, anchor))
        example.terms[anchor, type] = self.gold.spans[ends[1]]
        frame = Frame(type, anchor, ((SUBJECT, subject),))
        self._add(example, frame)
        example.claims.add(example.claim_key(Nested(frame, (None,), 1)))

    @staticmethod
    def _add(example: Example, frame: Frame) -> list[Frame]:
        names = (
            [(role, name) for name in example.names.get(token, [token]) if name != frame.anchor]
            or [(role, token)]
            for role, token in frame.arguments
        )
        variants = [make_frame(*frame[:2], arguments) for arguments in product(*names)]
        example.frames.update(variants)
        example.pairs.update(pair for variant in variants for pair in variant.pairs())
        return variants
