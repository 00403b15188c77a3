"""Where a sentence differs from the rule that it matched: what makes up the distance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, islice, product

from kb.matching.paths import MAX_PATHS
from kb.rules.routes import Route, routes, undirected
from kb.rules.rule import Rule
from kb.text.sentence import Edge


@dataclass(frozen=True, slots=True)
class Difference:
    """The shortest path between two nodes of a rule, and the one between their tokens."""

    first: int  # the rule's node where both start
    in_rule: Route
    in_sentence: Route

    @property
    def structure(self) -> int:
        return abs(len(self.in_rule) - len(self.in_sentence))

    @property
    def labels(self) -> int:
        return self._unshared([s.edge.label for s in self.in_rule + self.in_sentence])

    @property
    def direction(self) -> int:
        return self._unshared([s.down for s in self.in_rule + self.in_sentence])

    def _unshared(self, values: Sequence[object]) -> int:
        own, other = Counter(values[: len(self.in_rule)]), Counter(values[len(self.in_rule) :])
        return (own - other).total() + (other - own).total()


def images(rule: Rule, tokens: Sequence[int]) -> list[Edge]:
    """The rule's edges, between the tokens that its nodes matched."""
    return [Edge(tokens[head], tokens[dependent], label) for head, dependent, label in rule.edges]


def differences(rule: Rule, edges: Sequence[Edge], tokens: Sequence[int]) -> list[Difference]:
    """One for each pair of nodes whose paths differ. An exact match has none."""
    if set(images(rule, tokens)) <= set(edges):
        return []
    nearest = (
        min(
            (
                Difference(a, *both)
                for both in product(_routes(rule.edges, a, b), _routes(edges, x, y))
            ),
            key=lambda difference: (difference.labels, difference.direction),
        )
        for (a, x), (b, y) in combinations(enumerate(tokens), 2)
    )
    return [difference for difference in nearest if difference.labels or difference.direction]


def _routes(edges: Sequence[Edge], source: int, target: int) -> list[Route]:
    return list(islice(routes(undirected(edges), source, target), MAX_PATHS))
