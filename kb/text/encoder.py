"""The shipped BiLSTM, which tags, parses and finds gene names in one pass."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, compress, pairwise, starmap
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kb.matching.paths import Ints
from kb.networks.layers import Dense, Exact, Table, load_network
from kb.networks.recurrent import Bounds, Recurrent, in_chunks
from kb.text.decoding import Scores, arc_scores, best_spans, best_tree
from kb.text.features import TABLE_ROWS, WordFeatures
from kb.text.sentence import Parse

FILE = "encoder.npz"
ARC, LABEL = 112, 64  # the widths of a word's codes for choosing an arc, and for naming it
LEAK, LABEL_FLOOR = 0.1, 0.1

Flags = NDArray[np.bool_]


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
        self._heads, self._syntax, self._bilinear = (
            Dense(saved, name) for name in ("heads", "syntax", "bilinear")
        )
        self._offsets = saved["offset"]
        self._label = Exact(saved, "label")

    def prepare(self, sentences: Sequence[tuple[list[str], list[int]]]) -> list[Words]:
        """Each sentence is its words and their starts."""
        features = self._features(sentences)
        bounds = pairwise(accumulate((len(texts) for texts, _ in sentences), initial=0))
        return [Words(*s, features[a:b]) for s, (a, b) in zip(sentences, bounds, strict=True)]

    def read(self, sentences: Sequence[Words]) -> list[Reading]:
        return in_chunks(self._read, sentences, [len(words.texts) for words in sentences])

    def read_promising(
        self, sentences: Sequence[Words], promising: Callable[[Scores, Bounds], Flags]
    ) -> list[Reading | None]:
        """Stop halfway in each sentence whose lower states are not `promising`."""

        def read(chunk: list[Words], bounds: Bounds) -> Iterator[Reading | None]:
            context, lengths = self._begin(chunk, bounds), np.diff(bounds)
            kept = promising(context, bounds)
            readings = self._finish(
                list(compress(chunk, kept)),
                context[np.repeat(kept, lengths)],
                np.cumsum([0, *lengths[kept]]),
            )
            return (next(readings) if goes_on else None for goes_on in kept)

        return in_chunks(read, sentences, [len(words.texts) for words in sentences])

    def lower_states(self, sentences: Sequence[Words]) -> list[Scores]:
        def read(chunk: list[Words], bounds: Bounds) -> Iterator[Scores]:
            return iter(np.split(self._begin(chunk, bounds), bounds[1:-1]))

        return in_chunks(read, sentences, [len(words.texts) for words in sentences])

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

    def states(self, reading: Reading, words: list[int]) -> Scores:
        """What the tasks see of these words."""
        rows = np.array(words, np.intp)
        vectors = self._tables[0][reading.words.features[rows, 0]]
        return np.concatenate((vectors, reading.context[rows]), 1)

    def _read(self, sentences: list[Words], bounds: Bounds) -> Iterator[Reading]:
        return self._finish(sentences, self._begin(sentences, bounds), bounds)

    def _begin(self, sentences: list[Words], bounds: Bounds) -> Scores:
        features = np.concatenate([words.features for words in sentences])
        inputs = np.hstack([table[features[:, i]] for i, table in enumerate(self._tables)])
        return self._lower(inputs, bounds)

    def _finish(self, sentences: list[Words], context: Scores, bounds: Bounds) -> Iterator[Reading]:
        context += self._upper(context, bounds)
        scores = self._heads(context)
        for words, (start, end) in zip(sentences, pairwise(bounds.tolist()), strict=True):
            yield Reading(words, context[start:end], scores[start:end])

    def _parse(self, readings: list[Reading], bounds: Bounds) -> Iterator[Parse]:
        codes = self._syntax(np.concatenate([reading.context for reading in readings]))
        np.maximum(codes, LEAK * codes, out=codes)
        dependents, governors, as_dependent, as_head = np.hsplit(
            codes, np.cumsum([ARC, ARC, LABEL])
        )
        dependents, governors = self._bilinear(dependents.copy()), governors.copy()
        spans = list(starmap(slice, pairwise(bounds.tolist())))
        trees = [best_tree(arc_scores(dependents[s], governors[s], self._offsets)) for s in spans]
        above = np.concatenate(trees) + np.repeat(bounds[:-1], np.diff(bounds))
        labels = self._label(np.maximum(as_dependent + as_head[above] - LABEL_FLOOR, 0)).argmax(1)
        for reading, heads, span in zip(readings, trees, spans, strict=True):
            tags = reading.scores[:, : len(self._tags)].argmax(1)
            yield Parse(
                reading.words.texts,
                reading.words.starts,
                [self._tags[tag] for tag in tags.tolist()],
                heads.tolist(),
                [self._labels[label] for label in labels[span].tolist()],
            )
