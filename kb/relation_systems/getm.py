"""GETM (Van Landeghem et al. 2012): a windowed search for terms, and an RBF SVM for each type."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from kb.relation_systems.lexicon import Lexicon
from kb.relation_systems.passages import Pair, Passage, holds
from kb.relation_systems.selection import select_features
from kb.relation_systems.svm import RbfSvm, vectorise

_WINDOW = 6  # content words on each side of the gene
_MIN_SHARE = 0.1  # of a word's uses in training that must be terms of a type
_MARGIN = 2  # words read before the first of a pair and after the second


@dataclass(frozen=True, slots=True)
class WindowTerms:
    """For each gene and type of relation, the nearest word of that type's dictionary."""

    dictionaries: dict[str, list[str]]
    kind: Literal["getm"] = "getm"

    @classmethod
    def train(
        cls, passages: Sequence[Passage], types: Sequence[str], lexicon: Lexicon
    ) -> WindowTerms:
        """A word that training never saw is judged by the lexicons' groups that it is in."""

        def keys(word: str) -> list[str]:
            return [word, *lexicon.groups(word)]

        uses = Counter(key for p in passages for token in p.tokens for key in keys(token.label))
        unseen = (lexicon.classes.keys() | lexicon.clusters.keys()) - uses.keys()
        dictionaries = {}
        for name in types:
            terms = {(p, term) for p in passages for kind, _, term in p.relations if kind == name}
            hits = Counter(key for p, term in terms for key in keys(p.tokens[term].label))
            good = {key for key in hits if hits[key] >= _MIN_SHARE * uses[key]}
            words = {p.tokens[term].label for p, term in terms} | unseen
            dictionaries[name] = sorted(
                word
                for word in words
                if good.intersection(keys(word) if word in unseen else [word])
            )
        return cls(dictionaries)

    def candidates(self, passage: Passage) -> list[Pair]:
        pairs = set()
        for words in self.dictionaries.values():
            listed = [i for i, token in enumerate(passage.tokens) if token.label in words]
            for gene in passage.genes:
                # Of two words equally near, the later is more often the head of the gene's phrase.
                nearest = min(listed, key=lambda i: (abs(i - gene), -i), default=None)
                if nearest is not None and abs(nearest - gene) <= _WINDOW:
                    pairs.add((gene, nearest))
        return [(passage, gene, term) for gene, term in sorted(pairs)]


@dataclass(frozen=True, slots=True)
class GetmRelations:
    lexicon: Lexicon
    svms: dict[str, RbfSvm]
    selected: dict[str, dict[str, float]]  # each type's features, with their linear weights
    kind: Literal["getm"] = "getm"

    @classmethod
    def train(
        cls, pairs: Sequence[Pair], types: Sequence[str], lexicon: Lexicon, seed: int
    ) -> GetmRelations:
        matrix, names = vectorise(_features(lexicon, *pair) for pair in pairs)
        svms, selected = {}, {}
        for name in types:
            labels = holds(name, pairs)
            columns = select_features(matrix, labels, seed)
            selected[name] = {names[column]: weight for column, weight in columns.items()}
            svms[name] = RbfSvm.train(matrix[:, list(columns)], list(selected[name]), labels, seed)
        return cls(lexicon, svms, selected)

    def classify(self, pairs: Sequence[Pair]) -> list[dict[str, float]]:
        if not pairs:
            return []
        examples = [list(_features(self.lexicon, *pair)) for pair in pairs]
        margins = {name: svm.margins(examples) for name, svm in self.svms.items()}
        return [{n: m[i] for n, m in margins.items() if m[i] > 0} for i in range(len(pairs))]


def _features(lexicon: Lexicon, passage: Passage, gene: int, term: int) -> Iterator[str]:
    tokens = passage.tokens
    blinded = [token.label for token in tokens]
    for other in passage.genes:
        blinded[other] = "protx" if other == gene else "exprotx"
    yield f"gene: {tokens[gene].text.lower()}"
    yield from (f"term: {name}" for name in (blinded[term], *lexicon.groups(blinded[term])))
    words = _words_around(passage, blinded, gene, term)
    nodes, labels = passage.path(gene, term)
    for table in ({}, lexicon.classes, lexicon.clusters):
        general = [table.get(word, word) for word in words]
        for size in (1, 2, 3):
            yield from (" ".join(general[at : at + size]) for at in range(len(words) - size + 1))
        yield from _patterns([table.get(blinded[node], blinded[node]) for node in nodes], labels)
    yield from _patterns([tokens[node].tag for node in nodes], labels)
    yield " ".join(["path:", *labels])
    yield from (f"edge: {label}" for label in labels)


def _words_around(passage: Passage, blinded: list[str], gene: int, term: int) -> list[str]:
    """The words from just before the pair to just after it, function words included."""
    parse = passage.sentence.parse
    words: list[str | None] = [word.lower() for word in parse.words]
    for token, label in zip(passage.tokens, blinded, strict=True):
        for i in range(
            bisect_left(parse.starts, token.start), bisect_left(parse.starts, token.end)
        ):
            words[i] = None
        words[token.word] = label
    kept = [i for i, word in enumerate(words) if word]
    first, last = sorted(bisect_left(kept, passage.tokens[end].word) for end in (gene, term))
    return [word for i in kept[max(0, first - _MARGIN) : last + _MARGIN + 1] if (word := words[i])]


def _patterns(nodes: list[str], labels: list[str]) -> Iterator[str]:
    """Each edge of the path with its two ends, and each inner node with its two edges."""
    for at, label in enumerate(labels):
        yield f"{nodes[at]} {label} {nodes[at + 1]}"
        if at:
            yield f"{labels[at - 1]} {nodes[at]} {label}"
