"""Teach the gate to foresee the encoder, from the encoder's own readings of unlabelled text."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from kb.perceptron import Reals, Rows, load_perceptron
from kb.recipes.sources import Sources
from kb.text import gate
from kb.text.encoder import Encoder, Words
from kb.text.segment import sentence_spans, word_spans
from kb.training.fitting import Plan, fit, join_rows
from kb.training.progress import steps

_PLAN = Plan(hidden=8, epochs=3, dropout=0.1, rate=0.1)
# Of the held-out sentences that reach the test, and in which the encoder finds a gene.
_RECALL, _HALFWAY_RECALL = 0.992, 0.997
_HELD_OUT, _HALFWAY_HELD_OUT = 8, 4  # one text in so many


class _Lesson(NamedTuple):
    text: int  # its number
    words: Words
    named: list[bool]  # which words are in a gene's name


def write_gate(sources: Sources, folder: Path) -> None:
    molecular = (text for text in sources.molecular_texts() if len(text) < 5000)
    texts = chain(sources.general_texts(), islice(molecular, 0, None, 3))
    lessons = list(_lessons(Encoder(folder), texts))
    held = [lesson.text % _HELD_OUT == 0 for lesson in lessons]
    learned = np.flatnonzero(~np.repeat(held, [len(lesson.named) for lesson in lessons]))
    targets = np.concatenate([lesson.named for lesson in lessons], dtype=np.float32)[:, None]
    model = fit(join_rows(list(map(_rows, lessons))), targets, learned, _PLAN, seed=0)
    tested = [lesson for lesson in lessons if lesson.text % _HELD_OUT == 0]
    model.output[0, -1] -= _cutoff([model(_rows(lesson)) for lesson in tested], tested, _RECALL)
    model.save(folder / gate.FILE)


def write_halfway_gate(sources: Sources, folder: Path) -> None:
    """From general text alone, where genes are hardest to tell from other acronyms."""
    encoder, first = Encoder(folder), load_perceptron(folder / gate.FILE)
    lessons = _lessons(encoder, sources.general_texts())
    passed = [lesson for lesson in lessons if first(_rows(lesson)).max() > 0]
    learned = [lesson for lesson in passed if lesson.text % _HALFWAY_HELD_OUT]
    tested = [lesson for lesson in passed if lesson.text % _HALFWAY_HELD_OUT == 0]
    model = LogisticRegression(max_iter=200).fit(
        np.concatenate(encoder.lower_states([lesson.words for lesson in learned])),
        np.concatenate([lesson.named for lesson in learned]),
    )
    scores = map(model.decision_function, encoder.lower_states([lesson.words for lesson in tested]))
    bias = model.intercept_ - _cutoff(list(scores), tested, _HALFWAY_RECALL)
    arrays: dict[str, Any] = {
        f"{gate.HALFWAY_LAYER}.weight": model.coef_.astype(np.float32),
        f"{gate.HALFWAY_LAYER}.bias": bias.astype(np.float32),
    }
    np.savez(folder / gate.HALFWAY_FILE, **arrays)


def _lessons(encoder: Encoder, texts: Iterable[str]) -> Iterator[_Lesson]:
    for number, text in enumerate(steps(list(texts), "Reading for the gate")):
        sentences = [word_spans(text, span) for span in sentence_spans(text, (0, len(text)))]
        for reading in encoder.read(encoder.prepare(sentences)):
            words, genes = reading.words, encoder.genes(reading)
            named = [any(start <= at < end for start, end, _ in genes) for at in words.starts]
            yield _Lesson(number, words, named)


def _rows(lesson: _Lesson) -> Rows:
    return gate.word_rows(lesson.words.features, np.array([0, len(lesson.named)]))


def _cutoff(scores: Sequence[Reals], lessons: Sequence[_Lesson], recall: float) -> float:
    best = np.array([own.max() for own in scores])
    has_gene = np.array([any(lesson.named) for lesson in lessons])
    cutoff = float(np.quantile(best[has_gene], 1 - recall))
    logging.getLogger("evigraph").info(
        "The test passes %.0f%% of its sentences, and %.0f%% have a gene.",
        100 * (best > cutoff).mean(),
        100 * has_gene.mean(),
    )
    return cutoff
