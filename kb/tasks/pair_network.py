"""Scores pairs with a network over the sentence's tokens. Shipped tasks have one."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numba import njit

from kb.matching.paths import BEFORE, DOWN, FIRST, LABEL, LENGTH, NODE, Ints, Paths, text_number
from kb.networks.layers import Dense, Exact, Table, load_network
from kb.networks.recurrent import Bounds, Recurrent, in_chunks
from kb.perceptron import Reals
from kb.text.sentence import Sentence

FILE = "network.npz"
# Rows of the hashed tables: label, tag, incoming edge, the text since the token before.
TOKEN_ROWS = (8191, 127, 509, 1021)
STEP_ROWS = 1021
MAX_STEPS = 5  # of a longer path, the network sees the start and the end
GAPS = 20
_TOKEN_ROWS = np.array(TOKEN_ROWS, np.int32)
_token_inputs: WeakKeyDictionary[Sentence, Ints] = WeakKeyDictionary()  # each task asks in turn


class Query(NamedTuple):
    """The pairs of one sentence that a scorer is asked about."""

    sentence: Sentence
    paths: Paths
    pairs: Ints  # anchor, token


def token_inputs(sentence: Sentence) -> Ints:
    if sentence not in _token_inputs:
        _token_inputs[sentence] = _hashed_tokens(sentence)
    return _token_inputs[sentence]


def _hashed_tokens(sentence: Sentence) -> Ints:
    incoming = {dependent: label for _, dependent, label in reversed(sentence.edges)}
    texts: list[str] = []
    text, offset, at = sentence.text, sentence.start, 0
    for i, token in enumerate(sentence.tokens):
        texts += token.label, token.tag, incoming.get(i, ""), text[at : token.start - offset]
        at = token.end - offset
    return np.fromiter(map(text_number, texts), np.int32).reshape(-1, 4) % _TOKEN_ROWS


@njit(cache=True)
def pair_inputs(pairs: Ints, between: Ints, steps: Ints) -> Ints:
    """For each pair: anchor, token, their gap, the path's length, its nodes, and its steps."""
    rows = np.zeros((len(pairs), 4 + 2 * MAX_STEPS), np.int32)
    for i in range(len(pairs)):
        anchor, token = pairs[i, 0], pairs[i, 1]
        step, length = between[anchor, token, FIRST], between[anchor, token, LENGTH]
        rows[i, 0], rows[i, 1] = anchor, token
        rows[i, 2] = GAPS + max(-GAPS, min(GAPS, token - anchor))
        rows[i, 3] = max(0, min(length, 2 * MAX_STEPS))
        extra = max(0, length - MAX_STEPS)
        for place in range(length - 1, -1, -1):
            before = steps[step, BEFORE]
            if not 3 <= place < 3 + extra:
                column = 4 + (place if place < 3 else place - extra)
                down = steps[step, DOWN] - steps[before, DOWN]
                rows[i, column] = steps[step, NODE]
                rows[i, column + MAX_STEPS] = 1 + (steps[step, LABEL] + down) % (STEP_ROWS - 1)
            step = before
    return rows


class PairNetwork:
    """`kb.recipes.pair_network` has the same network for training."""

    def __init__(self, folder: Path) -> None:
        saved = load_network(folder / FILE)
        self._tables = [Table(saved, f"tables.{i}") for i in range(len(TOKEN_ROWS))]
        depths = sorted({name.split(".")[1] for name in saved if name.startswith("layers.")})
        self._layers = [Recurrent(saved, f"layers.{depth}") for depth in depths]
        self._narrow, self._roles, self._path, self._mix = (
            Dense(saved, name) for name in ("narrow", "roles", "path", "mix")
        )
        self._output = Exact(saved, "output")
        self._places = [Table(saved, name)[:] for name in ("steps", "gap", "length")]

    def __call__(self, queries: Sequence[Query]) -> list[Reals]:
        return in_chunks(self._score, queries, [len(query.sentence.tokens) for query in queries])

    def _score(self, queries: list[Query], bounds: Bounds) -> Iterator[Reals]:
        states = np.concatenate([query.sentence.token_states() for query in queries])
        tokens = np.concatenate([token_inputs(query.sentence) for query in queries])
        parts = (table[tokens[:, i]] for i, table in enumerate(self._tables))
        context = self._layers[0](np.hstack([self._narrow(states), *parts]), bounds)
        for layer in self._layers[1:]:
            context += layer(context, bounds)
        sizes = [len(query.pairs) for query in queries]
        pairs = np.concatenate([pair_inputs(query.pairs, *query.paths) for query in queries])
        firsts = np.repeat(bounds[:-1], sizes)
        hidden, walked = _pair_codes(self._roles(context), pairs, firsts, *self._places)
        hidden += self._path(walked)
        np.maximum(hidden, 0, out=hidden)
        hidden += np.maximum(self._mix(hidden), 0)
        scores = self._output(hidden)
        return (scores[start:end] for start, end in pairwise(accumulate(sizes, initial=0)))


@njit(cache=True, fastmath=True)
def _pair_codes(
    roles: Reals, pairs: Ints, firsts: Bounds, steps: Reals, gaps: Reals, lengths: Reals
) -> tuple[Reals, Reals]:
    """For each pair, a code of its ends and one of its path. `firsts` has its sentence's row."""
    width = gaps.shape[1]
    ends = np.empty((len(pairs), width), np.float32)
    walked, last = np.zeros_like(ends), np.zeros_like(ends[0])
    for i in range(len(pairs)):
        pair, origin = pairs[i], firsts[i] + pairs[i, 0]
        anchor, argument = roles[origin], roles[firsts[i] + pair[1], width:]
        gap, length, end, walk = gaps[pair[2]], lengths[pair[3]], ends[i], walked[i]
        for k in range(width):
            end[k] = anchor[k] + argument[k] + gap[k] + length[k]
        for place in range(4, 4 + min(pair[3], MAX_STEPS)):
            node, step = firsts[i] + pair[place], place + MAX_STEPS
            entered, left = roles[node, 2 * width :], roles[origin, 3 * width :]
            own = steps[pair[step]]
            ahead = steps[pair[step + 1], width:] if step + 1 < len(pair) else last
            for k in range(width):
                walk[k] += max(left[k] + entered[k] + own[k] + ahead[k], np.float32(0))
            origin = node
    return ends, walked
