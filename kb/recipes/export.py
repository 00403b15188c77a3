"""From a torch network to the file that `kb.networks` reads."""

from collections import defaultdict
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from kb.recipes.quantising import dense_arrays, recurrent_arrays, table_arrays

_COVERED = 0.9999  # of an input's values; room for the rest would coarsen all


def export_network(
    network: nn.Module, exercise: Callable[[], object], path: Path, *, exact: Collection[str]
) -> None:
    """Saves the layers that `exercise` uses, scaled to what it gives them.

    The layers and parameters that `exact` names stay in floating point.
    """
    seen: dict[nn.Module, list[Tensor]] = defaultdict(list)

    def note(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        seen[layer].append(inputs[0])

    network.eval()
    with torch.no_grad(), nn.modules.module.register_module_forward_pre_hook(note):
        exercise()
    arrays: dict[str, Any] = {
        name: values.numpy()
        for name, values in network.state_dict().items()
        if name.partition(".")[0] in exact
    }
    for name, layer in network.named_modules():
        own = {key: values.numpy() for key, values in layer.state_dict().items()}
        if isinstance(layer, nn.Embedding):
            arrays |= table_arrays(name, own["weight"])
        elif layer in seen and name not in exact and isinstance(layer, nn.Linear | nn.LSTM):
            inputs = torch.cat([values.flatten(0, -2) for values in seen[layer]]).abs().numpy()
            extents = np.quantile(inputs, _COVERED, axis=0).astype(np.float32)
            if isinstance(layer, nn.LSTM):
                arrays |= recurrent_arrays(name, own, extents)
            else:
                arrays |= dense_arrays(name, own["weight"], own["bias"], extents)
    np.savez(path, **arrays)
