"""Two cheap tests that spare the encoder the sentences in which it would find no gene."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numba import njit

from kb.matching.paths import Ints
from kb.networks.layers import Exact, load_network
from kb.networks.recurrent import Bounds, in_chunks
from kb.perceptron import Reals, Rows, load_perceptron
from kb.text.encoder import Flags, Words
from kb.text.features import COLUMNS

FILE = "gate.npz"
HALFWAY_FILE, HALFWAY_LAYER = "halfway.npz", "halfway"
_NEIGHBOURS = (-2, -1, 1, 2)


class Gate:
    """Each test scores every word. Its cut-off is part of its bias."""

    def __init__(self, folder: Path) -> None:
        self._perceptron = load_perceptron(folder / FILE)
        self._halfway = Exact(load_network(folder / HALFWAY_FILE), HALFWAY_LAYER)

    def __call__(self, sentences: Sequence[Words]) -> list[bool]:
        """Whether any word of each might be in a gene's name, by its spelling and neighbours."""
        return in_chunks(self._passes, sentences, [len(words.texts) for words in sentences])

    def halfway(self, states: Reals, bounds: Bounds) -> Flags:
        """The same by the states of the encoder's lower layer, which know the sentence's topic."""
        return _any_word(self._halfway(states), bounds)

    def _passes(self, sentences: list[Words], bounds: Bounds) -> Iterator[bool]:
        features = np.concatenate([words.features for words in sentences])
        yield from _any_word(self._perceptron(word_rows(features, bounds)), bounds).tolist()


def _any_word(scores: Reals, bounds: Bounds) -> Flags:
    return np.maximum.reduceat(scores[:, 0], bounds[:-1]) > 0


def word_rows(features: Ints, bounds: Bounds) -> Rows:
    return Rows(*_windows(features, bounds), np.empty((len(features), 0), np.float32))


@njit(cache=True)
def _windows(features: Ints, bounds: Bounds) -> tuple[Ints, Bounds]:
    """A word's own features, each neighbour's word and shape, and its pairs with the nearest."""
    words, width = len(features), COLUMNS + 2 * len(_NEIGHBOURS) + 2
    named, values = np.empty(words * width, np.int32), np.empty(width, np.int64)
    for sentence in range(len(bounds) - 1):
        for i in range(bounds[sentence], bounds[sentence + 1]):
            for k in range(COLUMNS):
                values[k] = features[i, k]
            for k, offset in enumerate(_NEIGHBOURS):
                inside = bounds[sentence] <= i + offset < bounds[sentence + 1]
                values[COLUMNS + 2 * k] = features[i + offset, 0] if inside else -1
                values[COLUMNS + 2 * k + 1] = features[i + offset, 4] if inside else -1
            values[-2] = values[1] * 65599 + values[COLUMNS + 2]
            values[-1] = values[1] * 65599 + values[COLUMNS + 4]
            for k in range(width):  # multiplicative hashing, of the value and its column
                named[i * width + k] = (values[k] * width + k) * 2654435761 >> 13 & 0x7FFFFFFF
    return named, np.arange(words + 1) * width
