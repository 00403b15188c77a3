"""`scored` mode, first step: rules at a loose distance propose pairs of tokens."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numba import njit

from kb.matching.distance import Floats
from kb.matching.matcher import Matches
from kb.matching.paths import Ints
from kb.rules.rule import Rule
from kb.tasks.schema import BARE, Schema

MAX_PAIRS = 3000  # scored in one sentence; the nearest are kept


class Proposals(NamedTuple):
    pairs: Ints  # anchor, token
    nearest: Ints  # [pair, class] -> the row of its nearest match, or -1
    complete: bool


class Proposer:
    def __init__(self, rules: Sequence[Rule], schema: Schema, *, silent: bool = False) -> None:
        """No pair comes from a user's own rule, or from any if `silent`."""
        self._classes = len(schema.classes)
        self._kinds = np.full((len(rules), 3), -1, np.int32)  # class, argument's node, unordered
        for i, rule in enumerate(rules):
            if not (rule.own or silent):
                [(role, node)] = rule.arguments or [(BARE, 0)]
                self._kinds[i] = schema.column[rule.type, role], node, rule.type in schema.unordered

    def __call__(self, matches: Matches, tokens: int) -> Proposals:
        """Among equally near matches the first rule wins, and rules come best supported first."""
        pairs, nearest = _nearest(*matches[:2], self._kinds, self._classes, tokens)
        if len(pairs) <= MAX_PAIRS:
            return Proposals(pairs, nearest, matches.complete)
        distances = np.where(nearest < 0, np.inf, matches.measures[nearest, 0]).min(1)
        kept = np.lexsort((abs(pairs[:, 0] - pairs[:, 1]), distances))[:MAX_PAIRS]
        return Proposals(pairs[kept], nearest[kept], False)


@njit(cache=True)
def _nearest(
    rows: Ints, measures: Floats, kinds: Ints, classes: int, tokens: int
) -> tuple[Ints, Ints]:
    place = np.full((tokens, tokens), -1, np.int32)
    pairs = np.empty((min(len(rows), tokens * tokens), 2), np.int32)
    nearest = np.empty((len(pairs), classes), np.int32)
    count = 0
    for i in range(len(rows)):
        rule = rows[i, 0]
        column, anchor, token = kinds[rule, 0], rows[i, 1], rows[i, 1 + kinds[rule, 1]]
        if column < 0:
            continue
        if kinds[rule, 2] and token > anchor:
            anchor, token = token, anchor
        if place[anchor, token] < 0:
            place[anchor, token], pairs[count, 0], pairs[count, 1] = count, anchor, token
            nearest[count] = -1
            count += 1
        best = nearest[place[anchor, token], column]
        if best < 0 or measures[i, 0] < measures[best, 0]:
            nearest[place[anchor, token], column] = i
    return pairs[:count], nearest[:count]
