"""Learn a task's classifiers: of pairs, of whole frames, and of the edges of terms."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.decomposition import PCA

from kb.perceptron import Reals, Rows, make_rows
from kb.tasks import assembly, pair_features, terms
from kb.tasks.decider import probability
from kb.tasks.frames import Frame
from kb.tasks.schema import Schema
from kb.training.examples import Example
from kb.training.fitting import Plan, cross_fit, join_rows
from kb.training.progress import steps
from kb.training.proposing import Proposed, Proposing, targets

# Saves a pair scorer in the folder, and returns each item's scores by one that did not learn it.
PairTrainer = Callable[[Sequence[Proposed], Proposing, Path, int], list[Reals]]

_PAIRS = Plan(hidden=24, epochs=4, dropout=0.3, rate=0.04)
_FRAMES = Plan(hidden=16, epochs=4, dropout=0.2, rate=0.03)
_TERMS = Plan(hidden=4, epochs=6, dropout=0.1, rate=0.08)
_STATE_WIDTH = 48
_STATE_SAMPLE = 1500  # sentences


def train_pairs(
    items: Sequence[Proposed], proposing: Proposing, folder: Path, seed: int
) -> list[Reals]:
    sample = items[:: 1 + len(items) // _STATE_SAMPLE]
    states = np.vstack([item.example.sentence.token_states() for item in sample])
    narrowing = PCA(min(_STATE_WIDTH, len(states)), svd_solver="covariance_eigh").fit(states)
    axes = narrowing.components_.T / (2 * np.sqrt(narrowing.explained_variance_.mean()))
    projection = np.vstack([axes, -narrowing.mean_ @ axes]).astype(np.float32)
    np.save(folder / pair_features.PROJECTION, projection)
    rows = [
        pair_features.pair_rows(item.example.sentence, item.paths, item.proposals.pairs, projection)
        for item in steps(items, "Learning to score pairs")
    ]
    known = [targets(item, proposing.schema) for item in items]
    folds = [item.example.fold for item in items]
    return _fit(rows, known, folds, _PAIRS, seed, folder / pair_features.FILE)


def train_judge(
    items: Sequence[Proposed], scores: Sequence[Reals], schema: Schema, folder: Path, seed: int
) -> list[dict[Frame, float]]:
    """Returns each item's candidate frames, with their held-out probabilities."""
    frames, rows, known = [], [], []
    for item, pair_scores in zip(items, scores, strict=True):
        example = item.example
        likely = assembly.likely_pairs(item.proposals, item.matches, pair_scores, schema)
        frames.append(assembly.candidates(likely, schema))
        rows.append(assembly.frame_rows(frames[-1], likely, example.sentence, item.paths))
        known.append(np.array([frame in example.frames for frame in frames[-1]], "f")[:, None])
    folds = [item.example.fold for item in items]
    judged = _fit(rows, known, folds, _FRAMES, seed, folder / assembly.FILE)
    return [
        dict(zip(own, map(probability, values[:, 0].tolist()), strict=True))
        for own, values in zip(frames, judged, strict=True)
    ]


def train_terms(examples: Sequence[Example], folder: Path, seed: int) -> None:
    cases = [case for example in examples for case in _growth(example)]
    rows = make_rows([names for names, _ in cases])
    known = np.array([inside for _, inside in cases], np.float32)[:, None]
    _fit([rows], [known], [0], _TERMS, seed, folder / terms.FILE)


def _growth(example: Example) -> Iterator[tuple[list[str], bool]]:
    sentence = example.sentence
    for (token, role), span in example.terms.items():
        for way in () if sentence.tokens[token].mention else (-1, 1):
            for word, names in terms.growth(sentence, token, role, way):
                inside = span.start <= sentence.parse.starts[word] < span.end
                yield names, inside
                if not inside:
                    break


def _fit(
    rows: list[Rows], known: list[Reals], folds: list[int], plan: Plan, seed: int, path: Path
) -> list[Reals]:
    sizes = [len(part) for part in known]
    model, scores = cross_fit(
        join_rows(rows), np.vstack(known), np.repeat(folds, sizes), plan, seed
    )
    model.save(path)
    return np.split(scores, np.cumsum(sizes)[:-1])
