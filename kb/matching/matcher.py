"""Match rules to sentences."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from kb.matching.distance import TOLERANCE, CompiledRules, Floats, rule_paths, search
from kb.matching.paths import Ints, Paths, edge_array, find_paths
from kb.matching.pruning import MemoryPruner, Rulebook
from kb.matching.tolerance import Tolerance
from kb.results import Match
from kb.rules.labels import can_be_term, word_label
from kb.rules.rule import ANY_EVENT, ANY_TERM, MAX_NODES, TRIGGER, Rule
from kb.text.sentence import Sentence, Token


class Matches(NamedTuple):
    """A sentence's matches, as arrays: most are never looked at again."""

    rows: Ints  # the rule's index, then the token of each of its nodes
    measures: Floats  # the distance, then its three parts, unweighted
    complete: bool  # False when the sentence had too many mappings to try


class Matcher:
    def __init__(self, rules: Sequence[Rule], tolerance: Tolerance) -> None:
        self.rules, self.tolerance = rules, tolerance
        self.labels = sorted({node.label for rule in rules for node in rule.nodes})
        self._number = {label: number for number, label in enumerate(self.labels)}
        self._triggers = {r.nodes[0].label for r in rules if r.nodes[0].role.startswith(TRIGGER)}
        self._numbers = lru_cache(maxsize=1 << 15)(self._label_numbers)
        self._compiled = self._compile()

    def _compile(self) -> CompiledRules:
        shapes = np.zeros((len(self.rules), 4), np.int32)
        labels = np.zeros((len(self.rules), MAX_NODES), np.int32)
        limits = np.zeros((len(self.rules), 5))
        at, tolerance = 0, self.tolerance
        for i, rule in enumerate(self.rules):
            slots = 1 + sum(node.role not in ("", TRIGGER) for node in rule.nodes[1:])
            shapes[i] = len(rule.nodes), slots, at, at + len(rule.edges)
            at += len(rule.edges)
            labels[i, : len(rule.nodes)] = [self._number[node.label] for node in rule.nodes]
            threshold = 0 if rule.own else tolerance.thresholds.get(rule.type, 0)
            limits[i] = *tolerance.weights, threshold, tolerance.reach + TOLERANCE
        edges = edge_array([edge for rule in self.rules for edge in rule.edges])
        return CompiledRules(shapes, labels, edges, *rule_paths(shapes, edges), limits)

    def _label_numbers(self, label: str, word: str, tag: str) -> tuple[int, ...]:
        labels = {label}
        if label[0] != "<":  # a mention has only its class
            criterion = self.tolerance.criterion
            labels = {word_label(criterion, word, tag, trigger=flag) for flag in (False, True)}
            if not labels.isdisjoint(self._triggers):
                labels.add(ANY_EVENT)
            if can_be_term(tag):
                labels.add(ANY_TERM)
        return tuple(self._number[label] for label in labels if label in self._number)

    def carriers(self, tokens: Sequence[Token]) -> list[tuple[int, int]]:
        """(label number, token) for each label of each token that some rule has, in order."""
        found = [
            (number, i)
            for i, (_, _, text, tag, label, _, _) in enumerate(tokens)
            for number in self._numbers(label, text, tag)
        ]
        return sorted(found)

    def match(self, carriers: list[tuple[int, int]], paths: Paths, candidates: Ints) -> Matches:
        """`candidates` are indexes into the rules."""
        table = np.fromiter(chain.from_iterable(carriers), np.int32).reshape(-1, 2)
        return Matches(*search(*self._compiled, candidates, table, *paths))

    def match_sentence(
        self, sentence: Sentence, wanted: Callable[[Rule], bool] = lambda rule: True
    ) -> tuple[Paths, Matches]:
        """Prune in memory, and match."""
        rulebook, pruner = self._pruning
        carriers = self.carriers(sentence.tokens)
        labels = {self.labels[number] for number, _ in carriers} & rulebook.number.keys()
        [met] = pruner([[rulebook.number[label] for label in labels]])
        candidates = sorted(i for s in met for i in rulebook.members[s] if wanted(self.rules[i]))
        paths = find_paths(len(sentence.tokens), sentence.edges)
        return paths, self.match(carriers, paths, np.array(candidates, np.int32))

    @cached_property
    def _pruning(self) -> tuple[Rulebook, MemoryPruner]:
        rulebook = Rulebook(self.rules)
        return rulebook, MemoryPruner(rulebook)

    def evidence(self, matches: Matches, row: int) -> Match:
        index, *tokens = matches.rows[row].tolist()
        distance, *parts = matches.measures[row].tolist()
        a, b, c = (
            round(w * part, 3) for w, part in zip(self.tolerance.weights, parts, strict=True)
        )
        rule = self.rules[index]
        return Match(rule.id, tuple(tokens[: len(rule.nodes)]), round(distance, 3), (a, b, c))
