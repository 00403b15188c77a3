"""The 8-bit layers against their definitions in floating point, on random weights."""

from itertools import pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit

from kb.networks.layers import Dense, Exact, Table
from kb.networks.recurrent import Recurrent, in_chunks
from kb.recipes.quantising import dense_arrays, recurrent_arrays, table_arrays

WIDTH, HIDDEN = 21, 13  # neither fills the processor's vectors
seeded = settings(derandomize=True, deadline=None, max_examples=25)
seeds = st.integers(0, 2**32 - 1)


def uniform(chance, *shape, reach=1.0):
    return chance.uniform(-reach, reach, shape).astype(np.float32)


def lstm_parameters(chance):
    shapes = {"weight_ih": [WIDTH], "weight_hh": [HIDDEN], "bias_ih": [], "bias_hh": []}
    return {
        f"{name}_{suffix}": uniform(chance, 4 * HIDDEN, *shape, reach=0.4)
        for name, shape in shapes.items()
        for suffix in ("l0", "l0_reverse")
    }


def exact_states(parameters, suffix, inputs):
    own = {name.removesuffix(suffix): values for name, values in parameters.items()}
    state = cell = np.zeros(HIDDEN)
    for word in inputs:
        gates = own["weight_ih"] @ word + own["weight_hh"] @ state + own["bias_ih"] + own["bias_hh"]
        admit, keep, new, show = np.split(gates, 4)
        cell = expit(keep) * cell + expit(admit) * np.tanh(new)
        state = expit(show) * np.tanh(cell)
        yield state


def read(parameters, sentences):
    layer = Recurrent(recurrent_arrays("a", parameters, np.ones(WIDTH, np.float32)), "a")

    def work(chunk, bounds):
        states = layer(np.concatenate(chunk), bounds)
        return (states[start:end] for start, end in pairwise(bounds))

    return in_chunks(work, sentences, [len(sentence) for sentence in sentences])


@seeded
@given(seeds, st.lists(st.integers(1, 30), max_size=6))
def test_the_lstm_is_near_the_exact_one(seed, lengths):
    chance = np.random.default_rng(seed)
    parameters, sentences = lstm_parameters(chance), [uniform(chance, n, WIDTH) for n in lengths]
    for inputs, states in zip(sentences, read(parameters, sentences), strict=True):
        forward = list(exact_states(parameters, "_l0", inputs))
        backward = list(exact_states(parameters, "_l0_reverse", inputs[::-1]))[::-1]
        np.testing.assert_allclose(states, np.hstack([forward, backward]), atol=0.03)


def test_a_sentence_has_the_same_states_alone_and_among_hundreds():
    chance = np.random.default_rng(0)
    parameters = lstm_parameters(chance)
    sentences = [uniform(chance, n, WIDTH, reach=2) for n in chance.integers(1, 60, 300)]
    for inputs, states in list(zip(sentences, read(parameters, sentences), strict=True))[::10]:
        np.testing.assert_array_equal(read(parameters, [inputs])[0], states)


@seeded
@given(seeds)
def test_a_dense_layer_cuts_each_input_off_at_its_extent(seed):
    chance = np.random.default_rng(seed)
    weights, bias = uniform(chance, HIDDEN, WIDTH), uniform(chance, HIDDEN)
    extents, inputs = 1 + uniform(chance, WIDTH, reach=0.5), uniform(chance, 9, WIDTH, reach=2)
    outputs = Dense(dense_arrays("a", weights, bias, extents), "a")(inputs)
    np.testing.assert_allclose(
        outputs, inputs.clip(-extents, extents) @ weights.T + bias, atol=0.15
    )


def test_an_exact_layer_is_the_product():
    chance = np.random.default_rng(0)
    weights, bias, inputs = (uniform(chance, *shape) for shape in ((5, WIDTH), (5,), (9, WIDTH)))
    outputs = Exact({"a.weight": weights, "a.bias": bias}, "a")(inputs)
    np.testing.assert_allclose(outputs, inputs @ weights.T + bias, atol=1e-5)


def test_a_table_gives_its_rows_back():
    rows = uniform(np.random.default_rng(0), 50, WIDTH)
    table = Table(table_arrays("a", rows), "a")
    np.testing.assert_allclose(table[np.array([7, 0, 7])], rows[[7, 0, 7]], atol=0.005)
