"""The layers without memory. Each takes its arrays, by name, from a saved network."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numba import njit
from numpy.typing import NDArray

from kb.matching.paths import Ints
from kb.perceptron import Reals

Codes = NDArray[np.uint8]
Saved = Mapping[str, NDArray[Any]]
ZERO, REACH = 128, 127  # the code of 0, and how far the others lie from it at most


def load_network(path: Path) -> Saved:
    with np.load(path) as saved:
        return dict(saved)


class Table:
    def __init__(self, saved: Saved, name: str) -> None:
        self._rows, self._units = saved[f"{name}.rows"], saved[f"{name}.units"]

    def __getitem__(self, rows: Ints | slice) -> Reals:
        values: Reals = self._rows[rows] * self._units
        return values


class Dense:
    """The product is a graph of one node, for onnxruntime has a kernel for each processor."""

    def __init__(self, saved: Saved, name: str) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the parallelism is in the worker processes
        options.enable_mem_pattern = options.enable_cpu_mem_arena = False  # no shape comes twice
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._graph = onnxruntime.InferenceSession(
            saved[f"{name}.graph"].tobytes(), options, providers=["CPUExecutionProvider"]
        )
        self.gains: Reals = saved[f"{name}.gains"]  # from each input to its code

    def __call__(self, values: Reals) -> Reals:
        return self.of_codes(encode(values, self.gains))

    def of_codes(self, codes: Codes) -> Reals:
        outputs: Reals = self._graph.run(["outputs"], {"codes": codes})[0]
        return outputs


class Exact:
    """A dense layer in floating point, for where 8 bits would blur the result."""

    def __init__(self, saved: Saved, name: str) -> None:
        self._weights, self._bias = saved[f"{name}.weight"], saved[f"{name}.bias"]

    def __call__(self, values: Reals) -> Reals:
        return _affine(values, self._weights, self._bias)


@njit(cache=True, fastmath=True)
def _affine(values: Reals, weights: Reals, bias: Reals) -> Reals:
    """BLAS would sum in another order for another number of rows."""
    outputs = np.empty((len(values), len(bias)), np.float32)
    for i in range(len(values)):
        for j in range(len(bias)):
            total = bias[j]
            for k in range(values.shape[1]):
                total += weights[j, k] * values[i, k]
            outputs[i, j] = total
    return outputs


@njit(cache=True, fastmath=True)
def encode(values: Reals, gains: Reals) -> Codes:
    codes = np.empty(values.shape, np.uint8)
    for i in range(len(values)):
        for k in range(values.shape[1]):
            codes[i, k] = code(values[i, k] * gains[k])
    return codes


@njit(inline="always")
def code(value: np.float32) -> np.int32:
    within = max(min(value, np.float32(REACH)), np.float32(-REACH))
    return np.int32(within + np.float32(ZERO + 0.5))
