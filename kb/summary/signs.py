"""What one event says that one gene does to another.

A sign is 1, -1, or 0 for an effect without a direction. Signs multiply through nested regulation.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from kb.document import Mention, overlap
from kb.results import Event
from kb.summary.claims import MODIFICATIONS
from kb.summary.loss import is_lost
from kb.text.sentence import Sentence

_SIGNS = {"Positive_regulation": 1, "Catalysis": 1, "Negative_regulation": -1, "Regulation": 0}
_EDGES = {1: "ACTIVATES", -1: "INHIBITS", 0: "REGULATES"}
_DIRECTIONS = {1: "up", -1: "down", 0: None}
# What more of a process means for its theme. Of any other process, we cannot tell.
_AMOUNTS = {
    "Gene_expression": ("expression", 1),
    "Transcription": ("expression", 1),
    "Protein_catabolism": ("degradation", -1),
}
_AS_CAUSE = _SIGNS | {kind: sign for kind, (_, sign) in _AMOUNTS.items()} | {"Binding": 1}
_ENZYME_WORDS = ("by", "cataly", "substrate")


class Effect(NamedTuple):
    source: Mention
    type: str
    target: Mention
    events: tuple[Event, ...]  # all that must be true for it, the outermost first
    mechanism: str | None = None
    direction: str | None = None


class _Path(NamedTuple):
    """A way down through themes to a mention."""

    events: tuple[Event, ...]
    mention: Mention


def effects(event: Event, sentence: Sentence) -> Iterator[Effect]:
    if event.type == "Binding":
        themes = [theme for theme in fillers(event, "Theme") if isinstance(theme, Mention)]
        for first, second in combinations(themes, 2):
            yield Effect(first, "BINDS", second, (event,))
    elif event.type in _SIGNS or event.type in MODIFICATIONS:
        for cause in fillers(event, "Cause"):
            for agent in _paths(cause):
                for target in _paths(event):
                    effect = _effect(agent, target, sentence)
                    # Only an enzyme acts on the very mention that names it.
                    if effect.source != effect.target or effect.type not in _EDGES.values():
                        yield effect


def fillers(event: Event, role: str) -> list[Mention | Event]:
    return [argument.filler for argument in event.arguments if argument.role == role]


def _paths(filler: Mention | Event, above: tuple[Event, ...] = ()) -> Iterator[_Path]:
    if isinstance(filler, Mention):
        yield _Path(above, filler)
    else:
        for theme in fillers(filler, "Theme"):
            yield from _paths(theme, (*above, filler))


def _effect(agent: _Path, target: _Path, sentence: Sentence) -> Effect:
    lost = is_lost(agent.mention, sentence, [event.trigger for event in target.events])
    # GE reads "X-deficient" as a negated expression of X. As a cause, that is a loss, no denial.
    events = target.events + tuple(
        replace(event, negated=False) if lost and _AS_CAUSE.get(event.type) == 1 else event
        for event in agent.events
    )
    ends = agent.mention, target.mention
    sign = _agent_sign(agent, lost=lost)
    if sign == 1 and not agent.events and (modification := _catalysed(target.events)):
        mechanism = "DNA" if modification.startswith("DNA") else None
        return Effect(ends[0], MODIFICATIONS[modification], ends[1], events, mechanism)
    mechanism = "activity"
    for event in target.events:
        if event.type in _SIGNS:
            sign *= _SIGNS[event.type]
        elif event.type in _AMOUNTS:
            mechanism, factor = _AMOUNTS[event.type]
            sign *= factor
        else:
            process = event.type.lower()
            return Effect(ends[0], "REGULATES", ends[1], events, process, _DIRECTIONS[sign])
    return Effect(ends[0], _EDGES[sign], ends[1], events, mechanism)


def _agent_sign(agent: _Path, *, lost: bool) -> int:
    """Whether the cause is more of the gene or less of it."""
    signs = [_AS_CAUSE.get(event.type, 0) for event in agent.events]
    # "siRNA knockdown of X" is one loss, though an event and the wording both tell of it.
    if lost and -1 not in signs:
        signs.append(-1)
    return 0 if 0 in signs else (-1) ** signs.count(-1)


def _catalysed(events: tuple[Event, ...]) -> str | None:
    """The type of the modification, if the outer event's cause is its enzyme."""
    outer, inner = events[0], events[-1]
    if inner.type not in MODIFICATIONS or len(events) > 2:
        return None
    # GE has no enzymes: "X phosphorylates Y" is a regulation on the modification's own trigger.
    says_so = outer.type == "Positive_regulation" and (
        (overlap(outer.trigger, inner.trigger))
        or outer.trigger.text.lower().startswith(_ENZYME_WORDS)
    )
    return inner.type if outer is inner or outer.type == "Catalysis" or says_so else None
