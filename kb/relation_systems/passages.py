"""Sentences as these systems see them: genes, terms that are one head token, and paths."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Protocol

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from kb.corpus.annotations import Annotations, TextSpan
from kb.document import overlap
from kb.text.sentence import Sentence, Token


@dataclass(eq=False)
class Passage:
    """Genes and terms are indices of the sentence's tokens."""

    sentence: Sentence
    terms: list[int] = field(default_factory=list)  # the annotated ones
    relations: set[tuple[str, int, int]] = field(default_factory=set)  # type, gene, term

    @property
    def tokens(self) -> list[Token]:
        return self.sentence.tokens

    @cached_property
    def genes(self) -> list[int]:
        return [i for i, t in enumerate(self.tokens) if t.mention and t.mention.kind != "residue"]

    @cached_property
    def neighbours(self) -> dict[int, dict[int, str]]:
        """Each token's edges, labelled "nsubj>" towards the dependent and "<nsubj" back."""
        steps: dict[int, dict[int, str]] = {i: {} for i in range(len(self.tokens))}
        for head, dependent, label in self.sentence.edges:
            steps[head][dependent] = f"{label}>"
            steps[dependent].setdefault(head, f"<{label}")
        return steps

    @cached_property
    def _paths(self) -> dict[int, dict[int, list[int]]]:
        graph = nx.from_dict_of_lists(self.neighbours)
        return {gene: nx.single_source_shortest_path(graph, gene) for gene in self.genes}

    def path(self, gene: int, term: int) -> tuple[list[int], list[str]]:
        """The tokens and the edge labels of a shortest path."""
        tokens = self._paths[gene].get(term)
        if tokens is None:
            return [gene, term], ["unconnected"]
        return tokens, [self.neighbours[a][b] for a, b in pairwise(tokens)]


Pair = tuple[Passage, int, int]  # a gene and a term


class TermDetector(Protocol):
    def candidates(self, passage: Passage) -> list[Pair]:
        """Each gene, with each term that it may be related to."""


class RelationClassifier(Protocol):
    def classify(self, pairs: Sequence[Pair]) -> list[dict[str, float]]:
        """For each pair, the types of relation that hold, with their margins."""


def pairs_with(passage: Passage, terms: Sequence[int]) -> list[Pair]:
    return [(passage, gene, term) for gene in passage.genes for term in terms]


def holds(relation_type: str, pairs: Sequence[Pair]) -> NDArray[np.bool_]:
    """Which of the pairs are annotated with this relation."""
    return np.array([(relation_type, gene, term) in p.relations for p, gene, term in pairs])


def annotated_passages(sentences: Sequence[Sentence], gold: Annotations) -> Iterator[Passage]:
    """The sentences with the terms and relations that lie within them."""
    entities = {mention.given_id for mention in gold.document.mentions or ()}
    triggers = {event.trigger for event in gold.events.values()}
    terms = gold.spans.keys() - entities - triggers
    for sentence in sentences:
        passage = Passage(sentence)
        genes = {m.given_id: i for i in passage.genes if (m := sentence.tokens[i].mention)}
        heads = {t: head for t in terms if (head := _head(sentence, gold.spans[t])) is not None}
        passage.terms = sorted(set(heads.values()))
        passage.relations = {
            (line.type, genes[line.subject], heads[line.object])
            for line in gold.relations
            if line.subject in genes and line.object in heads
        }
        yield passage


def _head(sentence: Sentence, span: TextSpan) -> int | None:
    """The span's last token that hangs on a word outside it, and no gene if there is a choice."""
    tokens, parse = sentence.tokens, sentence.parse

    def rank(i: int) -> tuple[bool, bool, int]:
        word = tokens[i].word
        governor = parse.heads[word]
        outward = governor == word or not span.start <= parse.starts[governor] < span.end
        return outward, tokens[i].mention is None, i

    inside = [i for i, t in enumerate(tokens) if overlap(t, span)]
    return max(inside, key=rank, default=None)
