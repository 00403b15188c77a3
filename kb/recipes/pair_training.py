"""Train a pair network on gold or soft targets."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from kb.perceptron import Reals
from kb.recipes.batching import even_batches
from kb.recipes.pair_network import PairScorer, Size
from kb.tasks.pair_network import MAX_STEPS, pair_inputs, token_inputs
from kb.tasks.schema import MODIFIERS, Schema
from kb.training.progress import steps
from kb.training.proposing import Proposed

_BATCH_TOKENS = 360
_MODIFIER_WEIGHT = 1.5  # they are rare, and known for few pairs
_TOKEN_COLUMNS = [0, 1, *range(4, 4 + MAX_STEPS)]  # of `pair_inputs`


class Case(NamedTuple):
    states: Tensor
    tokens: Tensor
    pairs: Tensor
    targets: Tensor  # [pair, output], negative where unknown


def make_case(item: Proposed, targets: Reals) -> Case:
    states, tokens = item.example.sentence.token_states(), token_inputs(item.example.sentence)
    pairs = pair_inputs(item.proposals.pairs, *item.paths)
    return Case(*map(torch.from_numpy, (states.astype(np.float16), tokens, pairs, targets)))


def fit(
    epochs: Sequence[Sequence[Case]],
    schema: Schema,
    size: Size,
    seed: int,
    start: PairScorer | None = None,
    rate: float = 3e-3,
) -> PairScorer:
    torch.manual_seed(seed)
    chance = random.Random(seed)
    network = start or PairScorer(size, schema.outputs, len(schema.classes))
    network.train()
    optimiser = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.98), weight_decay=0.03, fused=True
    )
    batches = [batch for cases in epochs for batch in _batches(cases, chance)]
    for step, batch in enumerate(steps(batches, "Training a pair network")):
        done = step / len(batches)
        optimiser.param_groups[0]["lr"] = rate * min(1, 0.1 + 30 * done, 1.5 * (1 - done))
        optimiser.zero_grad()
        torch.autograd.backward(_loss(network, batch) / 100)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
    network.eval()
    return network


def predict(network: PairScorer, cases: Sequence[Case]) -> list[Reals]:
    scores: dict[int, Reals] = {}
    with torch.no_grad():
        for batch in _batches(cases, random.Random(0)):
            context, pairs = _read(network, batch)
            parts = network.score(context, pairs).split([len(case.pairs) for case in batch])
            scores |= {id(case): part.numpy() for case, part in zip(batch, parts, strict=True)}
    return [scores[id(case)] for case in cases]


def _batches(cases: Sequence[Case], chance: random.Random) -> list[list[Case]]:
    return even_batches(cases, lambda case: len(case.tokens), _BATCH_TOKENS, chance)


def _read(network: PairScorer, batch: list[Case]) -> tuple[Tensor, Tensor]:
    """The batch's tokens, one sentence after another, and its pairs renumbered to suit."""
    states = torch.stack([case.states for case in batch], 1).float()
    context = network.read(states, torch.stack([case.tokens for case in batch], 1))
    pairs = torch.cat([case.pairs for case in batch]).long()
    sizes = torch.tensor([len(case.pairs) for case in batch])
    pairs[:, _TOKEN_COLUMNS] += (torch.arange(len(batch)) * len(states)).repeat_interleave(sizes)[
        :, None
    ]
    return context.transpose(0, 1).flatten(0, 1), pairs


def _loss(network: PairScorer, batch: list[Case]) -> Tensor:
    context, pairs = _read(network, batch)
    targets = torch.cat([case.targets for case in batch])
    # A token should also know, by itself, which classes of pair it anchors.
    classes = targets[:, : -len(MODIFIERS)]
    anchored = torch.full((len(context), classes.shape[1]), -1.0)
    anchored.scatter_reduce_(0, pairs[:, :1].expand_as(classes), classes, "amax")
    weights = torch.ones(targets.shape[1])
    weights[-len(MODIFIERS) :] = _MODIFIER_WEIGHT
    of_pairs = _error(network.score(context, pairs), targets, weights)
    return of_pairs + _error(network.trigger(context), anchored, 0.5)


def _error(scores: Tensor, targets: Tensor, weight: Tensor | float) -> Tensor:
    weights = (targets >= 0) * weight
    return functional.binary_cross_entropy_with_logits(
        scores, targets.clamp(0), weights, reduction="sum"
    )
