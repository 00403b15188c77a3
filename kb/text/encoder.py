"""The shipped BiLSTM, which tags, parses and finds gene names in one pass."""

import json
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kb.matching.paths import Ints
from kb.networks.layers import Dense, Table, load_network
from kb.networks.recurrent import Bounds, Recurrent, in_chunks
from kb.text.decoding import Scores, arc_scores, best_labels, best_spans, best_tree
from kb.text.features import TABLE_ROWS, WordFeatures
from kb.text.sentence import Parse

FILE = "encoder.npz"
ARC, LABEL = 112, 64  # the widths of a word's codes for choosing an arc, and for naming it
LEAK = 0.1


class Words(NamedTuple):
    """A sentence, ready to be read."""

    texts: list[str]
    starts: list[int]
    features: Ints

    def end(self, word: int) -> int:
        return self.starts[word] + len(self.texts[word])


class Reading(NamedTuple):
    """The network's outputs, a row for each word."""

    words: Words
    context: Scores
    scores: Scores  # of tags, then of places in a gene span, then of gene against family


class Encoder:
    def __init__(self, folder: Path) -> None:
        lists = json.loads((folder / "words.json").read_bytes())
        self._features = WordFeatures(lists)
        self._tags: list[str] = lists["tags"]
        self._labels: list[str] = lists["labels"]
        saved = load_network(folder / FILE)
        tables = ["vectors", *(f"tables.{i}" for i in range(len(TABLE_ROWS)))]
        self._tables = [Table(saved, name) for name in tables]
        self._lower, self._upper = Recurrent(saved, "lower"), Recurrent(saved, "upper")
        self._heads, self._syntax, self._bilinear, self._widen = (
            Dense(saved, name) for name in ("heads", "syntax", "bilinear", "to_state")
        )
        self._offsets = saved["offsets"]
        self._label_layer = saved["label_weights"], saved["label_bias"]

    def prepare(self, sentences: Sequence[tuple[list[str], list[int]]]) -> list[Words]:
        """Each sentence is its words and their starts."""
        features = self._features(sentences)
        bounds = pairwise(accumulate((len(texts) for texts, _ in sentences), initial=0))
        return [Words(*s, features[a:b]) for s, (a, b) in zip(sentences, bounds, strict=True)]

    def read(self, sentences: Sequence[Words]) -> list[Reading]:
        return in_chunks(self._read, sentences, [len(words.texts) for words in sentences])

    def genes(self, reading: Reading) -> list[tuple[int, int, str]]:
        """Start, end and kind of each gene or family name."""
        scores = reading.scores[:, len(self._tags) :]
        return [
            (
                reading.words.starts[first],
                reading.words.end(end - 1),
                "family" if scores[end - 1, 6] > scores[end - 1, 5] else "gene",
            )
            for first, end in best_spans(scores)
        ]

    def parse(self, readings: Sequence[Reading]) -> list[Parse]:
        return in_chunks(self._parse, readings, [len(reading.context) for reading in readings])

    def states(self, chosen: Sequence[tuple[Reading, list[int]]]) -> list[Scores]:
        """What the tasks see of these words of each sentence."""
        return in_chunks(self._states, chosen, [len(words) for _, words in chosen])

    def _read(self, sentences: list[Words], bounds: Bounds) -> Iterator[Reading]:
        features = np.concatenate([words.features for words in sentences])
        inputs = np.hstack([table[features[:, i]] for i, table in enumerate(self._tables)])
        context = self._lower(inputs, bounds)
        context += self._upper(context, bounds)
        scores = self._heads(context)
        for words, (start, end) in zip(sentences, pairwise(bounds.tolist()), strict=True):
            yield Reading(words, context[start:end], scores[start:end])

    def _parse(self, readings: list[Reading], bounds: Bounds) -> Iterator[Parse]:
        codes = self._syntax(np.concatenate([reading.context for reading in readings]))
        np.maximum(codes, LEAK * codes, out=codes)
        dependents, governors, *halves = np.hsplit(codes, [ARC, 2 * ARC, 2 * ARC + LABEL])
        dependents = self._bilinear(dependents.copy())
        governors, as_dependent, as_head = (part.copy() for part in (governors, *halves))
        for reading, span in zip(readings, pairwise(bounds.tolist()), strict=True):
            own = slice(*span)
            heads = best_tree(arc_scores(dependents[own], governors[own], self._offsets))
            labels = best_labels(heads, as_dependent[own], as_head[own], *self._label_layer)
            tags = reading.scores[:, : len(self._tags)].argmax(1)
            yield Parse(
                reading.words.texts,
                reading.words.starts,
                [self._tags[tag] for tag in tags.tolist()],
                heads.tolist(),
                [self._labels[label] for label in labels.tolist()],
            )

    def _states(self, chosen: list[tuple[Reading, list[int]]], bounds: Bounds) -> Iterator[Scores]:
        rows = [(reading, np.array(words, np.intp)) for reading, words in chosen]
        vocabulary = np.concatenate([r.words.features[:, 0][words] for r, words in rows])
        context = np.concatenate([r.context.take(words, 0) for r, words in rows])
        states = np.hstack([self._tables[0][vocabulary], self._widen(context)])
        return (states[start:end] for start, end in pairwise(bounds.tolist()))
