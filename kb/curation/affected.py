"""Which stored sentences can a change of rules bear on?

Cypher finds those that have a changed rule's node labels. Of these, most are ruled out without the
scorer: a learned rule of `scored` mode has a say only where it is the nearest for some pair.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from kb.curation.readers import Reader
from kb.matching.matcher import Matcher
from kb.matching.paths import find_paths
from kb.rules.labels import STEM
from kb.rules.rule import TRIGGER, Rule, is_wildcard
from kb.settings import Settings
from kb.store.graph import Graph
from kb.store.parses import Parsed, parses_with
from kb.tasks.proposals import Proposer
from kb.tasks.task import PAPER, Task


def affected_sentences(graph: Graph, reader: Reader, new: Settings) -> Iterator[str]:
    """Their keys, each once. Every other sentence of this reader keeps its results."""
    old, seen = reader.settings, set[str]()
    toggled = old.disabled ^ new.disabled
    exchanged = {rule.id for rule in {*old.added} ^ {*new.added}}
    for task in new.tasks() if toggled or exchanged else ():
        learned = task.rules(new.mode)
        before, after = ([r for r in s.added if r.task == task.name] for s in (old, new))
        # An own rule hides a learned one with its id, which therefore comes or goes with it.
        changed = [r for r in (*learned, *{*before, *after}) if r.id in toggled | exchanged]
        if not changed:
            continue
        steady = [rule for rule in learned if rule.id not in {r.id for r in (*before, *after)}]
        # A word that comes or ceases to be a trigger can fill, or no longer, any "*event" node.
        words = _triggers([*steady, *before]) ^ _triggers([*steady, *after])
        screen = _Screen(task, new.mode, [*learned, *{*before, *after}], steady)
        for rule in changed:
            if rule.own and rule.nodes[0].label in words:
                keys = screen.with_trigger(graph, reader, rule)
            else:
                keys = screen.with_a_say(graph, reader, rule)
            for key in keys:
                if key not in seen:
                    seen.add(key)
                    yield key


def _triggers(rules: Sequence[Rule]) -> set[str]:
    return {rule.nodes[0].label for rule in rules if rule.nodes[0].role.startswith(TRIGGER)}


class _Screen:
    """Holds the rules from before and after the change together, so it errs on the safe side."""

    def __init__(self, task: Task, mode: str, rules: list[Rule], steady: list[Rule]) -> None:
        self._matcher = Matcher(rules, task.tolerances[mode])
        self._proposer = None if mode == PAPER else Proposer(rules, task.schema)
        self._rules, self._steady = rules, set(steady)

    def with_trigger(self, graph: Graph, reader: Reader, rule: Rule) -> Iterator[str]:
        label = rule.nodes[0].label
        number = self._matcher.labels.index(label)
        for parsed in self._with_labels(graph, reader, [label]):
            if any(carried == number for carried, _ in self._matcher.carriers(parsed.tokens)):
                yield parsed.key

    def with_a_say(self, graph: Graph, reader: Reader, rule: Rule) -> Iterator[str]:
        own, proposer = self._rules.index(rule), None if rule.own else self._proposer
        numbers = [
            i for i, other in enumerate(self._rules) if proposer and self._rivals(rule, other)
        ]
        candidates = np.array(sorted({own, *numbers}), np.int32)
        for parsed in self._with_labels(graph, reader, [node.label for node in rule.nodes]):
            tokens = parsed.tokens
            paths = find_paths(len(tokens), parsed.edges)
            matches = self._matcher.match(self._matcher.carriers(tokens), paths, candidates)
            indexes = matches.rows[:, 0]
            if proposer and own in indexes:
                nearest = proposer(matches, len(tokens)).nearest
                indexes = indexes[nearest[nearest >= 0]]
            if own in indexes or not matches.complete:
                yield parsed.key

    def _rivals(self, rule: Rule, other: Rule) -> bool:
        """Whether the other proposes the same pairs, before the change and after it."""
        return (other.type, other.nodes[:2]) == (
            rule.type,
            rule.nodes[:2],
        ) and other in self._steady

    def _with_labels(self, graph: Graph, reader: Reader, labels: list[str]) -> Iterator[Parsed]:
        """The store has stems and classes. Labels of any other kind are left to the matcher."""
        stems = self._matcher.tolerance.criterion == STEM
        stored = [
            label
            for label in labels
            if not is_wildcard(label) and (stems or (label[0] == "<" and label != "<word>"))
        ]
        return parses_with(graph, stored, reader=reader.fingerprint)
