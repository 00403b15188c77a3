"""The compiled matcher against METHODS' worked examples and a plain reference."""

from collections import Counter
from itertools import combinations, permutations, product

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kb.matching.matcher import Matcher
from kb.matching.paths import MAX_PATHS, find_paths
from kb.matching.pruning import MemoryPruner, Rulebook
from kb.matching.tolerance import Tolerance
from kb.rules.rule import RuleNode, make_rule
from kb.text.sentence import Edge, Token


def rule_of(labels, edges, slots=2):
    roles = ["Trigger", *["Theme"] * (slots - 1), *[""] * len(labels)]
    return make_rule(
        "task", "Type", list(map(RuleNode, labels, roles, strict=False)), [Edge(*e) for e in edges]
    )


def match(rules, labels, edges, threshold=99, weights=(10, 10, 10)):
    tokens = [Token(i, i + 1, label, "VB", label, i, None) for i, label in enumerate(labels)]
    matcher = Matcher(rules, Tolerance({"Type": threshold}, weights))
    paths = find_paths(len(tokens), [Edge(*edge) for edge in edges])
    found = matcher.match(matcher.carriers(tokens), paths, np.arange(len(rules), dtype=np.int32))
    return [matcher.evidence(found, row) for row in range(len(found.rows))]


def routes(size, edges, a, b):
    """The labels and the directions of each shortest path."""
    graph = nx.MultiGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from((h, d, {"head": h, "label": label}) for h, d, label in edges)
    found = []
    for nodes in nx.all_shortest_paths(graph, a, b) if nx.has_path(graph, a, b) else ():
        steps = (
            [(e["label"], e["head"] == u) for e in graph[u][v].values()]
            for u, v in nx.utils.pairwise(nodes)
        )
        found += [tuple(map(Counter, zip(*path, strict=True))) for path in product(*steps)]
    assume(len(found) <= MAX_PATHS)
    return found


def reference_distance(rule, image, size, edges, weights):
    if all((image[h], image[d], label) in edges for h, d, label in rule.edges):
        return 0
    parts, total = [0, 0, 0], 0
    for a, b in combinations(range(len(image)), 2):
        own, theirs = routes(len(image), rule.edges, a, b), routes(size, edges, image[a], image[b])
        if not theirs:
            return np.inf
        lengths = own[0][0].total(), theirs[0][0].total()
        total += sum(lengths)
        parts[0] += abs(lengths[0] - lengths[1])
        for k in (0, 1):
            parts[k + 1] += min(
                ((p[k] - q[k]) + (q[k] - p[k])).total() for p in own for q in theirs
            )
    return np.dot(weights, parts) / total


def reference(rule, labels, edges, threshold, weights):
    """The least distance for each way to fill the trigger and the arguments."""
    slots, best = sum(bool(node.role) for node in rule.nodes), {}
    for image in permutations(range(len(labels)), len(rule.nodes)):
        if all(labels[token] == node.label for token, node in zip(image, rule.nodes, strict=True)):
            distance = reference_distance(rule, image, len(labels), edges, weights)
            if distance <= min(threshold + 1e-9, best.get(image[:slots], np.inf)):
                best[image[:slots]] = distance
    return best


@st.composite
def graphs(draw, smallest, largest, connected):
    labels = draw(st.lists(st.sampled_from("abc"), min_size=smallest, max_size=largest))
    nodes = st.integers(0, len(labels) - 1)
    tree = [(draw(st.integers(0, i - 1)), i) for i in range(1, len(labels))]
    tree = [pair if draw(st.booleans()) else pair[::-1] for pair in tree]
    pairs = tree[0 if connected else draw(st.integers(0, 1)) :]
    pairs += [(a, b) for a, b in draw(st.lists(st.tuples(nodes, nodes), max_size=3)) if a != b]
    return labels, [(*pair, draw(st.sampled_from("xyz"))) for pair in dict.fromkeys(pairs)]


@settings(max_examples=300)
@given(
    graphs(2, 4, connected=True),
    graphs(4, 7, connected=False),
    st.integers(2, 3),
    st.sampled_from([0, 6, 12, 99]),
    st.tuples(*[st.integers(1, 20)] * 3),
)
def test_the_fast_matcher_equals_the_reference(pattern, sentence, slots, threshold, weights):
    rule = rule_of(*pattern, slots)
    found = {m.tokens[:slots]: m.distance for m in match([rule], *sentence, threshold, weights)}
    assert found == pytest.approx(reference(rule, *sentence, threshold, weights), abs=1e-3)


@given(st.lists(graphs(1, 3, connected=True), min_size=1, max_size=8), graphs(2, 5, connected=True))
def test_pruning_keeps_every_rule_that_matches_and_only_rules_with_their_labels(patterns, sentence):
    rules = [rule_of(*pattern) for pattern in patterns]
    book = Rulebook(rules)
    [met] = MemoryPruner(book)([[book.number[x] for x in set(sentence[0]) if x in book.number]])
    kept = {rules[i].id for signature in met for i in book.members[signature]}
    assert {m.rule for m in match(rules, *sentence)} <= kept
    assert kept == {r.id for r in rules if {n.label for n in r.nodes} <= set(sentence[0])}


CHAIN = [(0, 1, "x"), (1, 2, "y"), (2, 3, "z")]


@pytest.mark.parametrize(
    ("size", "labels", "edges", "distance"),
    [
        (2, "ab", [(0, 1, "other")], 10),
        (2, "ab", [(1, 0, "x")], 10),
        (2, "abq", [(0, 2, "x"), (2, 1, "other")], 10),
        (3, "abc", [(0, 1, "x"), (1, 2, "other")], 5),
        (3, "abcq", [(0, 1, "x"), (1, 3, "y"), (3, 2, "other")], 6),
        (4, "abcd", [*CHAIN[:2], (2, 3, "other")], 3),
        (3, "abc", [*CHAIN[:2], (0, 2, "shortcut")], 0),
    ],
)
def test_worked_examples(size, labels, edges, distance):
    [found] = match([rule_of("abcd"[:size], CHAIN[: size - 1])], labels, edges)
    assert (found.distance, sum(found.parts)) == pytest.approx((distance, distance), abs=0.002)
