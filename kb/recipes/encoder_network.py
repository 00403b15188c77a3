"""One BiLSTM with heads for tags, arcs (Dozat and Manning 2017), arc labels and gene spans."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from kb.text.encoder import ARC, LABEL, LABEL_FLOOR, LEAK
from kb.text.features import TABLE_ROWS

HIDDEN = 192
_TABLE_WIDTHS = (32, 16, 24, 16, 8)
_REACH = 24


class EncoderNetwork(nn.Module):
    def __init__(self, vectors: Tensor, tags: int, labels: int) -> None:
        super().__init__()
        self.vectors = nn.Embedding(*vectors.shape, _weight=vectors, _freeze=True)
        self.tables = nn.ModuleList(
            nn.Embedding(rows, width, _weight=0.3 * torch.randn(rows, width))
            for rows, width in zip(TABLE_ROWS, _TABLE_WIDTHS, strict=True)
        )
        self.lower = nn.LSTM(vectors.shape[1] + sum(_TABLE_WIDTHS), HIDDEN, bidirectional=True)
        self.upper = nn.LSTM(2 * HIDDEN, HIDDEN, bidirectional=True)
        self.sizes = [tags, 5, 2, 3, ARC, ARC, LABEL, LABEL]
        self.heads = nn.Linear(2 * HIDDEN, sum(self.sizes[:4]))
        self.syntax = nn.Linear(2 * HIDDEN, sum(self.sizes[4:]))
        self.bilinear = nn.Linear(ARC, ARC)
        self.offset = nn.Parameter(torch.zeros(2 * _REACH + 1))
        self.label = nn.Linear(LABEL, labels)

    def _drop(self, values: Tensor, shape: tuple[int, ...], rate: float) -> Tensor:
        return values * ((torch.rand(shape) > rate) / (1 - rate)) if self.training else values

    def read(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """Word vectors and states, from features shaped (word, sentence, column)."""
        words, sentences = features.shape[:2]
        vectors = self.vectors(features[..., 0])
        parts = [vectors, *(table(features[..., i]) for i, table in enumerate(self.tables, 1))]
        if self.training:  # forget some words, so that context and spelling must do
            parts[0] = parts[0] * (torch.rand(words, sentences, 1) > 0.1)
            parts[1] = parts[1] * (torch.rand(words, sentences, 1) > 0.35)
        inputs = torch.cat(parts, -1)
        lower = self.lower(self._drop(inputs, (1, sentences, inputs.shape[-1]), 0.15))[0]
        mask = (1, sentences, 2 * HIDDEN)
        upper = self.upper(self._drop(lower, mask, 0.2))[0]
        return vectors, self._drop(lower + upper, mask, 0.2)

    def classify(self, states: Tensor) -> list[Tensor]:
        """Scores of each word's tag, place in a gene span, kind of gene, and BC2GM mark."""
        return list(self.heads(states).split(self.sizes[:4], -1))

    def attach(self, states: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Arc scores (sentence, dependent, head), and the two halves of each label's input."""
        hidden = functional.leaky_relu(self.syntax(states.transpose(0, 1)), LEAK)
        dependent, head, as_dependent, as_head = hidden.split(self.sizes[4:], -1)
        place = torch.arange(states.shape[0])
        nearness = self.offset[(place[None] - place[:, None]).clamp(-_REACH, _REACH) + _REACH]
        arcs = self.bilinear(dependent) @ head.transpose(1, 2) * 0.25 + nearness
        return arcs, as_dependent, as_head

    def name_arcs(self, heads: Tensor, as_dependent: Tensor, as_head: Tensor) -> Tensor:
        """Label scores of the arcs from `heads`."""
        governors = as_head.gather(1, heads[..., None].expand_as(as_head))
        scores: Tensor = self.label(functional.relu(as_dependent + governors - LABEL_FLOOR))
        return scores
