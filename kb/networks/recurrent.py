"""A bidirectional LSTM that takes each step for all sentences together."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numba import njit
from numpy.typing import NDArray

from kb.networks.layers import REACH, ZERO, Codes, Dense, Saved, code, encode
from kb.perceptron import Reals

Bounds = NDArray[np.int64]  # the row where each sentence starts, and where the last ends

_CHUNK_ROWS = 4000  # enough to spread the cost of a call, and few enough for the processor's cache
_HALF = np.float32(0.5)


def in_chunks[Item, Result](
    work: Callable[[list[Item], Bounds], Iterator[Result]],
    sentences: Sequence[Item],
    lengths: Sequence[int],
) -> list[Result]:
    """Give `work` sentences of like length, the longest first. Results are in the given order."""
    order = np.argsort(lengths, kind="stable")[::-1]
    ends = np.cumsum(np.take(lengths, order))
    results: dict[int, Result] = {}
    for chunk in np.split(order, np.flatnonzero(np.diff(ends // _CHUNK_ROWS)) + 1):
        if chosen := chunk.tolist():
            bounds = np.cumsum([0, *(lengths[i] for i in chosen)])
            results.update(zip(chosen, work([sentences[i] for i in chosen], bounds), strict=True))
    return [results[i] for i in range(len(sentences))]


class Recurrent:
    def __init__(self, saved: Saved, name: str) -> None:
        """Each direction is one layer, from an input and the state before it to the four gates."""
        self._directions = [Dense(saved, f"{name}.{way}") for way in ("forward", "backward")]

    def __call__(self, inputs: Reals, bounds: Bounds) -> Reals:
        """The sentences must come longest first."""
        gains = self._directions[0].gains
        codes, hidden = encode(inputs, gains), len(gains) - inputs.shape[1]
        states = np.empty((len(inputs), 2 * hidden), np.float32)
        for way, layer in enumerate(self._directions):
            cells = np.zeros((len(bounds) - 1, hidden), np.float32)
            fed = np.full((len(cells), len(gains)), ZERO, np.uint8)
            fed[:, :-hidden] = codes[bounds[1:] - 1 if way else bounds[:-1]]
            for step in range(bounds[1]):
                going = _advance(layer.of_codes(fed), step, way, bounds, codes, cells, states, fed)
                fed = fed[:going]
        return states


@njit(cache=True, fastmath=True, error_model="numpy")
def _advance(
    gates: Reals,
    step: int,
    way: int,
    bounds: Bounds,
    codes: Codes,
    cells: Reals,
    states: Reals,
    fed: Codes,
) -> int:
    """Update cells and states, fill `fed` for the next step, and count the sentences that go on."""
    hidden, width, going = cells.shape[1], codes.shape[1], 0
    for i in range(len(gates)):
        at = bounds[i + 1] - 1 - step if way else bounds[i] + step
        cell, state, again = cells[i], states[at, way * hidden :], fed[i, width:]
        admit, keep = gates[i], gates[i, hidden:]
        new, show = gates[i, 2 * hidden :], gates[i, 3 * hidden :]
        for k in range(hidden):
            cell[k] = _sigmoid(keep[k]) * cell[k] + _sigmoid(admit[k]) * _tanh(new[k])
        for k in range(hidden):
            state[k] = _sigmoid(show[k]) * _tanh(cell[k])
        if step + 1 < bounds[i + 1] - bounds[i]:
            going += 1
            following = codes[at + 1 - 2 * way]
            for k in range(width):
                fed[i, k] = following[k]
            for k in range(hidden):
                again[k] = code(state[k] * np.float32(REACH))
    return going


@njit(inline="always")
def _tanh(x: np.float32) -> np.float32:
    """A Padé approximant, within 0.002. Unlike the library's function, it runs eight at a time."""
    x = max(min(x, np.float32(3.6)), np.float32(-3.6))
    square = x * x
    above = np.float32(945) + square * (np.float32(105) + square)
    return x * above / (np.float32(945) + square * (np.float32(420) + square * np.float32(15)))


@njit(inline="always")
def _sigmoid(x: np.float32) -> np.float32:
    return _HALF + _HALF * _tanh(_HALF * x)
