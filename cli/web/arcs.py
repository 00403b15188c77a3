"""Where the words and arcs of a dependency diagram go. templates/arcs.html draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import add
from typing import NamedTuple

import networkx as nx

from cli.web.marks import role_kind
from kb.questions.differences import Difference, differences, images
from kb.questions.findings import RuleMatch
from kb.rules.rule import Rule, RuleNode
from kb.text.sentence import Edge, Sentence

# Pixels. Both fonts are monospaced, so widths follow from the numbers of letters.
_LETTER, _SMALL_LETTER, _PADDING, _GAP, _LEVEL, _FOOT = 8.5, 6.7, 14, 6, 24, 7
_WILDCARDS = {"*event": "any event", "*term": "any noun"}


class Word(NamedTuple):
    text: str
    kind: str  # a class of the style sheet
    role: str = ""


class Arc(NamedTuple):
    head: int  # of the diagram's words
    dependent: int
    label: str
    kind: str
    below: bool = False


@dataclass(frozen=True, slots=True)
class Diagram:
    words: list[tuple[Word, float, float]]  # each with its centre and its width
    arcs: list[tuple[Arc, float, float, int]]  # with its two feet and its height
    width: float
    above: int
    below: int


@dataclass(frozen=True, slots=True)
class Overlay:
    """A rule laid over the sentence that it matched."""

    rule: Rule
    match: RuleMatch
    diagram: Diagram
    differences: list[Difference]
    words: list[str]  # of the sentence's tokens
    tokens: list[int]  # for each of the rule's nodes

    @property
    def matched(self) -> list[str]:
        return [self.words[token] for token in self.tokens]


def node_name(node: RuleNode) -> str:
    if node.label.startswith("<"):
        return f"any {node.label.strip('<>')}"
    return _WILDCARDS.get(node.label, node.label)


def rule_diagram(rule: Rule) -> Diagram:
    """Its nodes in a row, from the one that acts to the one that is acted on."""
    graph = nx.Graph(edge[:2] for edge in rule.edges)
    graph.add_node(0)  # a trigger may be all there is
    first = next((i for i, node in enumerate(rule.nodes) if role_kind(node.role) == "cause"), 0)
    order = list(nx.dfs_preorder_nodes(graph, first))
    nodes = [rule.nodes[i] for i in order]
    words = [Word(node_name(node), role_kind(node.role), node.role) for node in nodes]
    arcs = [Arc(order.index(h), order.index(d), label, "used") for h, d, label in rule.edges]
    return _laid_out(words, arcs, gap=4 * _GAP)


def overlay(rule: Rule, match: RuleMatch, sentence: Sentence) -> Overlay:
    numbers = {token.start: number for number, token in enumerate(sentence.tokens)}
    tokens = [numbers[span.start] for span in match.tokens]
    found = differences(rule, sentence.edges, tokens)
    wanted = images(rule, tokens)
    detours = {step.edge for difference in found for step in difference.in_sentence}
    roles = {token: node.role for token, node in zip(tokens, rule.nodes, strict=True)}

    words: list[Word] = []
    places, end = [], sentence.start
    for number, token in enumerate([*sentence.tokens, None]):
        start = token.start if token else sentence.end
        if between := sentence.quote(end, start).strip():
            words.append(Word(between, "folded"))
        if token:
            places.append(len(words))
            kind = role_kind(roles[number]) if number in roles else "plain"
            words.append(Word(token.text, kind, roles.get(number, "")))
            end = token.end

    def arc(edge: Edge, kind: str, below: bool = False) -> Arc:
        return Arc(places[edge.head], places[edge.dependent], edge.label, kind, below)

    arcs = [
        arc(edge, "used" if edge in wanted else "detour" if edge in detours else "plain")
        for edge in sentence.edges
    ]
    arcs += [arc(edge, "used" if edge in sentence.edges else "missing", True) for edge in wanted]
    texts = [token.text for token in sentence.tokens]
    return Overlay(rule, match, _laid_out(words, arcs), found, texts, tokens)


def _laid_out(words: Sequence[Word], arcs: Sequence[Arc], gap: float = _GAP) -> Diagram:
    widths = [
        max(len(w.text) * _LETTER, len(w.role) * _SMALL_LETTER) + _PADDING * (w.kind != "folded")
        for w in words
    ]
    gaps = [_GAP, *[gap] * (len(words) - 1)]
    steps = [(a + b) / 2 for a, b in zip([0, *widths], widths, strict=False)]
    arcs = sorted(arcs, key=lambda arc: (len(_reach(arc)), arc.kind == "plain"))
    for arc in arcs:  # a short arc pushes its words apart, to make room for its label
        room = sum(steps[i] + gaps[i] for i in _reach(arc))
        gaps[_reach(arc)[-1]] += max(0, len(arc.label) * _SMALL_LETTER + 6 * _FOOT - room)
    centres = list(accumulate(map(add, gaps, steps, strict=True)))

    levels: dict[tuple[bool, int], int] = {}  # the highest arc so far between two words
    placed = []
    for arc in arcs:
        level = 1 + max(levels.get((arc.below, i), 0) for i in _reach(arc))
        levels |= {(arc.below, i): level for i in _reach(arc)}
        inward = _FOOT if arc.head < arc.dependent else -_FOOT
        placed.append((arc, centres[arc.head] + inward, centres[arc.dependent], level * _LEVEL))
    placed.sort(key=lambda item: item[0].kind != "plain")  # so that they are drawn on top

    return Diagram(
        list(zip(words, centres, widths, strict=True)),
        placed,
        centres[-1] + widths[-1] / 2 + _GAP,
        max((height for arc, *_, height in placed if not arc.below), default=0),
        max((height for arc, *_, height in placed if arc.below), default=0),
    )


def _reach(arc: Arc) -> range:
    """The gaps that it spans. A gap has the number of the word after it."""
    return range(min(arc.head, arc.dependent) + 1, max(arc.head, arc.dependent) + 1)
