"""Weights as the 8-bit arrays that `kb.networks` reads."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from kb.networks.layers import REACH, ZERO, Saved
from kb.perceptron import Reals

# Seven-bit weights cannot overflow on processors without VNNI, so all give the same sums.
_WEIGHT_REACH = 63
_TINY = 1e-6


def table_arrays(name: str, rows: Reals) -> Saved:
    units = np.maximum(abs(rows).max(0), _TINY) / np.float32(REACH)
    return {f"{name}.rows": np.rint(rows / units).astype(np.int8), f"{name}.units": units}


def dense_arrays(name: str, weights: Reals, bias: Reals, extents: Reals) -> Saved:
    """`weights` has a row for each output. An input is cut off at its extent."""
    gains = REACH / np.maximum(extents, _TINY)
    columns = (weights / gains).T
    units = np.maximum(abs(columns).max(0), _TINY) / np.float32(_WEIGHT_REACH)
    constants: Saved = {
        "weights": np.rint(columns / units).astype(np.int8),
        "one": np.array(1, np.float32),
        "units": units,
        "zero": np.array(ZERO, np.uint8),
        "weight_zero": np.array(0, np.int8),
        "bias": bias,
    }
    domain = "com.microsoft"
    graph = helper.make_graph(
        [
            helper.make_node(
                "MatMulIntegerToFloat", ["codes", *constants], ["outputs"], domain=domain
            )
        ],
        name,
        [helper.make_tensor_value_info("codes", TensorProto.UINT8, [None, len(gains)])],
        [helper.make_tensor_value_info("outputs", TensorProto.FLOAT, [None, len(bias)])],
        [numpy_helper.from_array(values, key) for key, values in constants.items()],
    )
    versions = [helper.make_opsetid("", 17), helper.make_opsetid(domain, 1)]
    model = helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString()
    return {f"{name}.graph": np.frombuffer(model, np.uint8), f"{name}.gains": gains}


def recurrent_arrays(name: str, parameters: Saved, extents: Reals) -> Saved:
    """`parameters` are named as in torch's LSTM."""
    arrays: dict[str, NDArray[Any]] = {}
    for way, suffix in (("forward", "l0"), ("backward", "l0_reverse")):
        of_input, of_state = (parameters[f"weight_{part}_{suffix}"] for part in ("ih", "hh"))
        arrays |= dense_arrays(
            f"{name}.{way}",
            np.hstack([of_input, of_state]),
            parameters[f"bias_ih_{suffix}"] + parameters[f"bias_hh_{suffix}"],
            np.concatenate([extents, np.ones_like(of_state[0])]),
        )
    return arrays
