"""The network that scores pairs: a BiLSTM over the graph's tokens, and a code for each path."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from kb.tasks.pair_network import GAPS, MAX_STEPS, STEP_ROWS, TOKEN_ROWS

STATE_WIDTH = 480
_TOKEN_WIDTHS = (48, 16, 24, 24)


class Size(NamedTuple):
    hidden: int  # of each direction of the BiLSTM
    layers: int
    pair: int
    dropout: float


def _table(rows: int, width: int) -> nn.Embedding:
    return nn.Embedding(rows, width, _weight=0.3 * torch.randn(rows, width))


class PairScorer(nn.Module):
    def __init__(self, size: Size, outputs: int, types: int) -> None:
        super().__init__()
        self.size, width = size, 2 * size.hidden
        self.narrow = nn.Linear(STATE_WIDTH, size.hidden)
        self.tables = nn.ModuleList(map(_table, TOKEN_ROWS, _TOKEN_WIDTHS, strict=True))
        inputs = [size.hidden + sum(_TOKEN_WIDTHS)] + [width] * (size.layers - 1)
        self.layers = nn.ModuleList(nn.LSTM(n, size.hidden, bidirectional=True) for n in inputs)
        self.trigger = nn.Linear(width, types)  # only to learn from
        self.roles = nn.Linear(width, 4 * size.pair)  # as anchor, argument, and twice on a path
        self.steps = _table(STEP_ROWS, 2 * size.pair)
        self.gap = _table(2 * GAPS + 1, size.pair)
        self.length = _table(2 * MAX_STEPS + 1, size.pair)
        self.path = nn.Linear(size.pair, size.pair)
        self.mix = nn.Linear(size.pair, size.pair)
        self.output = nn.Linear(size.pair, outputs)
        nn.init.constant_(self.output.bias, -5)
        nn.init.constant_(self.trigger.bias, -4)

    def _drop(self, values: Tensor, rate: float) -> Tensor:
        return values * ((torch.rand_like(values) > rate) / (1 - rate)) if self.training else values

    def read(self, states: Tensor, tokens: Tensor) -> Tensor:
        """Inputs and output are shaped (token, sentence, column)."""
        rate = self.size.dropout
        parts = [table(tokens[..., i]) for i, table in enumerate(self.tables)]
        if self.training:
            parts[0] = parts[0] * (torch.rand(*tokens.shape[:2], 1) > rate * 0.7)
        values = self._drop(torch.cat([self.narrow(self._drop(states, rate)), *parts], -1), rate)
        for depth, layer in enumerate(self.layers):
            above = self._drop(layer(values)[0], rate)
            values = values + above if depth else above
        return values

    def score(self, context: Tensor, pairs: Tensor) -> Tensor:
        """`context` has a row for each token, and `pairs` is as `pair_inputs` makes it."""
        as_anchor, as_argument, entered, left = self.roles(context).split(self.size.pair, -1)
        anchor, token, gap, length = (pairs[:, i] for i in range(4))
        nodes, steps = pairs[:, 4 : 4 + MAX_STEPS], pairs[:, 4 + MAX_STEPS :]
        own, following = self.steps(steps).split(self.size.pair, -1)
        # Each step is seen with the node that it leaves, the one that it enters, and the next step.
        origins = torch.cat([anchor[:, None], nodes[:, :-1]], 1)
        ahead = functional.pad(following[:, 1:], (0, 0, 0, 1))
        seen = functional.embedding(origins, left) + functional.embedding(nodes, entered)
        walked = (functional.relu(seen + own + ahead) * (steps > 0)[..., None]).sum(1)
        ends = functional.embedding(anchor, as_anchor) + functional.embedding(token, as_argument)
        hidden = functional.relu(ends + self.path(walked) + self.gap(gap) + self.length(length))
        hidden = self._drop(hidden, self.size.dropout / 2)
        scores: Tensor = self.output(hidden + functional.relu(self.mix(hidden)))
        return scores
