"""TEES (Björne and Salakoski 2011): one linear SVM finds terms, another classifies their edges."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from kb.relation_systems.passages import Pair, Passage, holds, pairs_with
from kb.relation_systems.svm import LinearSvm, vectorise

_DEPTH = 3
_HEAD_TAGS = ("NN", "JJ", "CD", "FW")


@dataclass(frozen=True, slots=True)
class TeesTerms:
    svm: LinearSvm
    recall_boost: float = 0.0  # added to the margin: with two classes, that weakens the negative
    kind: Literal["tees"] = "tees"

    @classmethod
    def train(cls, passages: Sequence[Passage], seed: int) -> TeesTerms:
        examples = [(passage, token) for passage in passages for token in _possible_heads(passage)]
        matrix, names = vectorise(_term_features(*example) for example in examples)
        labels = np.array([token in passage.terms for passage, token in examples])
        return cls(LinearSvm.train(matrix, names, labels, seed))

    def margins(self, passage: Passage) -> dict[int, float]:
        return {i: self.svm.margin(_term_features(passage, i)) for i in _possible_heads(passage)}

    def candidates(self, passage: Passage) -> list[Pair]:
        margins = self.margins(passage)
        return pairs_with(passage, [i for i in margins if margins[i] + self.recall_boost > 0])


@dataclass(frozen=True, slots=True)
class TeesEdges:
    svms: dict[str, LinearSvm]
    kind: Literal["tees"] = "tees"

    @classmethod
    def train(cls, pairs: Sequence[Pair], types: Sequence[str], seed: int) -> TeesEdges:
        matrix, names = vectorise(_edge_features(*pair) for pair in pairs)
        return cls({t: LinearSvm.train(matrix, names, holds(t, pairs), seed) for t in types})

    def classify(self, pairs: Sequence[Pair]) -> list[dict[str, float]]:
        """An edge has one class at most."""
        found = []
        for pair in pairs:
            features = list(_edge_features(*pair))
            margin, best = max((svm.margin(features), name) for name, svm in self.svms.items())
            found.append({best: margin} if margin > 0 else {})
        return found


def _possible_heads(passage: Passage) -> list[int]:
    return [i for i, token in enumerate(passage.tokens) if token.tag.startswith(_HEAD_TAGS)]


def _token_features(passage: Passage, index: int, place: str) -> Iterator[str]:
    token = passage.tokens[index]
    yield f"{place} stem {token.label}"
    yield f"{place} word {token.text.lower()}"
    yield f"{place} tag {token.tag}"


def _term_features(passage: Passage, index: int) -> Iterator[str]:
    token, words = passage.tokens[index], passage.sentence.parse.words
    yield from _token_features(passage, index, "term")
    spelling = f"^{token.text.lower()}$"
    yield from (f"letters {spelling[at : at + 3]}" for at in range(len(spelling) - 2))
    for offset in (-2, -1, 1, 2):
        if 0 <= token.word + offset < len(words):
            yield f"at {offset} {words[token.word + offset].lower()}"
    seen, chains = {index}, {index: ""}
    for depth in range(1, _DEPTH + 1):
        chains = {
            other: f"{chain} {label}"
            for node, chain in chains.items()
            for other, label in passage.neighbours[node].items()
            if other not in seen
        }
        seen.update(chains)
        for node, chain in chains.items():
            word = passage.tokens[node].label
            yield f"chain{chain}"
            yield f"depth {depth} {word}"
            if depth == 1 or node in passage.genes:
                yield f"chain{chain} {word}"
                yield f"{token.label}{chain} {word}"


def _edge_features(passage: Passage, gene: int, term: int) -> Iterator[str]:
    nodes, labels = passage.path(gene, term)
    stems = [passage.tokens[node].label for node in nodes]
    walk = [step for pair in zip(stems, [*labels, ""], strict=True) for step in pair][:-1]
    yield f"length {min(len(labels), 6)}"
    yield f"offset {np.clip(term - gene, -8, 8)}"
    yield "labels " + " ".join(labels)
    yield "labels " + " ".join([*labels, stems[-1]])
    for size in (1, 2, 3, 5):
        yield from ("walk " + " ".join(walk[at : at + size]) for at in range(len(walk) - size + 1))
    for size in (2, 3):
        yield from (
            "run " + " ".join(labels[at : at + size]) for at in range(len(labels) - size + 1)
        )
    for place, end in (("gene", gene), ("term", term)):
        yield from _token_features(passage, end, place)
        for other, label in passage.neighbours[end].items():
            yield f"{place} {label}"
            yield f"{place} {label} {passage.tokens[other].label}"
