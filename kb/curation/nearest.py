"""The stored sentences that are nearest to an example's rule."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

import numpy as np

from kb.curation.examples import Example
from kb.matching.matcher import Matcher
from kb.matching.paths import find_paths
from kb.matching.tolerance import Tolerance
from kb.results import Match
from kb.rules.rule import Rule, RuleNode
from kb.store.graph import Graph
from kb.store.parses import Parsed, parses_with, places_of
from kb.text.collapse import GENE, mention_label

_RESIDUE = mention_label("residue")
_SEARCH, _NAMED = "search", "Named"


class Near(NamedTuple):
    distance: float
    sentence: str  # its key
    spans: list[tuple[int, int]]  # for each of the rule's nodes


def search_rule(example: Example) -> Rule:
    """Slots have the roles Slot1, Slot2 and so on. A named gene has its entity's id as label."""
    nodes = {part.token: RuleNode("", f"Slot{n}") for n, part in enumerate(example.parts, 1)}
    for number, token in enumerate(example.sentence.tokens):
        if token.mention and token.mention.links and number not in nodes:
            nodes[number] = RuleNode(token.mention.links[0].entity.id, _NAMED)
    # "[A] and [B] interact" needs its verb, and one slot alone has no path to go by.
    words = [example.root] if len(nodes) > 1 else range(len(example.sentence.tokens))
    return example.rule(nodes, _SEARCH, _SEARCH, words=[*words, *example.denials()])


def nearest(graph: Graph, rule: Rule, max_distance: float, limit: int) -> list[Near]:
    return nsmallest(limit, _matches(graph, rule, max_distance, limit), key=lambda m: m.distance)


def _matches(graph: Graph, rule: Rule, max_distance: float, enough: int) -> Iterator[Near]:
    """They end with the `enough`th exact one, since nothing can be nearer."""
    matcher = Matcher([rule], Tolerance({_SEARCH: max_distance}))
    numbers = {label: number for number, label in enumerate(matcher.labels)}
    named = {n.label: places_of(graph, n.label) for n in rule.nodes if n.role == _NAMED}
    words = [node.label for node in rule.nodes if node.label not in (GENE, *named)]
    only = np.zeros(1, np.int32)
    for parsed in parses_with(graph, words):
        if not all(parsed.key in places for places in named.values()):
            continue
        carriers = _carriers(parsed, numbers)
        for label, places in named.items():
            starts = places[parsed.key]
            carriers += [
                (numbers[label], i) for i, t in enumerate(parsed.tokens) if t.start in starts
            ]
        paths = find_paths(len(parsed.tokens), parsed.edges)
        found = matcher.match(sorted(carriers), paths, only)
        matches = [matcher.evidence(found, row) for row in range(len(found.rows))]
        for match in _best_fillings(matches, len(rule.arguments) + 1):
            spans = [parsed.tokens[token][:2] for token in match.tokens]
            yield Near(match.distance, parsed.key, spans)
            if not (enough := enough - (match.distance == 0)):
                return


def _best_fillings(matches: list[Match], slots: int) -> Iterator[Match]:
    """Where the same words match with other names in the slots, only the nearest count."""
    least = {m.tokens[slots:]: m.distance for m in sorted(matches, key=lambda m: -m.distance)}
    return (match for match in matches if match.distance == least[match.tokens[slots:]])


def _carriers(parsed: Parsed, numbers: dict[str, int]) -> list[tuple[int, int]]:
    """An entity of any kind counts as a gene here. A residue does not."""
    labels = (GENE if t.label[0] == "<" and t.label != _RESIDUE else t.label for t in parsed.tokens)
    return [(numbers[label], i) for i, label in enumerate(labels) if label in numbers]
