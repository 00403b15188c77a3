"""Frames: events and relations as token numbers, before they become results."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from kb.tasks.schema import Schema, role_order
from kb.text.sentence import Token

MAX_DEPTH = 5  # of events within events
MAX_ON_TRIGGER = 200  # events that one word triggers


class Pair(NamedTuple):
    """One argument of a trigger, or the subject of a relation's object."""

    type: str
    role: str
    anchor: int
    token: int


class Frame(NamedTuple):
    """Flat: an argument that is an event is only its trigger's token."""

    type: str
    anchor: int
    arguments: tuple[tuple[str, int], ...]

    def pairs(self) -> list[Pair]:
        slots = self.arguments or (("", self.anchor),)
        return [Pair(self.type, role, self.anchor, token) for role, token in slots]


class Nested(NamedTuple):
    frame: Frame
    inner: tuple[Nested | None, ...]  # for each argument: its event, or None for a mention
    score: float


def make_frame(type: str, anchor: int, arguments: Iterable[tuple[str, int]]) -> Frame:
    return Frame(type, anchor, tuple(sorted(arguments, key=lambda a: (role_order(a[0]), a[1]))))


def nest(scores: Mapping[Frame, float], tokens: Sequence[Token], schema: Schema) -> list[Nested]:
    """Build whole events bottom-up. A frame whose inner event is missing or circular gives none."""
    on: dict[int, list[Frame]] = defaultdict(list)
    for frame in sorted(scores):
        on[frame.anchor].append(frame)
    built: dict[int, list[Nested]] = {}

    def whole(frame: Frame, fillers: list[Sequence[Nested | None]]) -> Iterable[Nested]:
        for inner in islice(product(*fillers), MAX_ON_TRIGGER):
            weakest = min((event.score for event in inner if event), default=1.0)
            # An outer frame that is right makes its inner event likelier than it is alone.
            yield Nested(frame, inner, min(scores[frame] * weakest**0.5, weakest))

    def as_argument(events: list[Nested]) -> list[Nested]:
        events = [event for event in events if event.frame.type in schema.nestable]
        return [event for event in events if not any(event in other.inner for other in events)]

    def build(anchor: int, level: int) -> list[Nested]:
        if anchor in built or level > MAX_DEPTH:
            return built.get(anchor, [])
        built[anchor] = []  # what a cycle finds when it comes back here
        plain: list[Nested] = []
        wrapping: list[Nested] = []  # "overexpression" is a rise, and the expression that rises
        for frame in sorted(on.get(anchor, ()), key=_wraps):
            fillers: list[Sequence[Nested | None]] = []
            for _, token in frame.arguments:
                if tokens[token].mention:
                    fillers.append([None])
                elif token == anchor:
                    fillers.append([event for event in plain if event.frame.type != frame.type])
                else:
                    fillers.append(as_argument(build(token, level + 1)))
            (wrapping if _wraps(frame) else plain).extend(whole(frame, fillers))
        built[anchor] = (plain + wrapping)[:MAX_ON_TRIGGER]
        return built[anchor]

    # Strong frames go first, so a cycle is cut at its weakest.
    for frame in sorted(scores, key=lambda frame: (-scores[frame], frame)):
        build(frame.anchor, 1)
    return [event for events in built.values() for event in events]


def _wraps(frame: Frame) -> bool:
    return any(token == frame.anchor for _, token in frame.arguments)
