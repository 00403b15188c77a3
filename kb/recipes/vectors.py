"""Word vectors from unlabelled text: skip-gram with negative sampling (Mikolov et al. 2013)."""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import numpy as np
from numba import njit

from kb.matching.paths import Ints
from kb.perceptron import Reals
from kb.recipes.sources import Sources
from kb.text.segment import WORD
from kb.training.progress import steps

WIDTH = 96
_EPOCHS, _WINDOW, _NEGATIVES, _LEAST_COUNT = 5, 3, 5, 5
_RATE = 0.025
_COMMON = 1e-4  # a word with a larger share of the text is sometimes skipped
_NOISE_SIZE = 1 << 20


def build_vectors(sources: Sources) -> Path:
    path = sources.work / "vectors.npz"
    if not path.exists():
        treebank = (sources.corpus("genia-treebank") / "train.conllu").read_text().splitlines()
        sentences = [line[9:] for line in treebank if line.startswith("# text = ")]
        texts = chain(sources.molecular_texts(), sources.general_texts(), sentences, sentences)
        words, vectors = skip_gram(line for text in texts for line in text.splitlines())
        np.savez(path, words=words, vectors=vectors)
    return path


def skip_gram(lines: Iterable[str]) -> tuple[list[str], Reals]:
    """The words in lower case, commonest first, and a vector for each."""
    split = [list(map(sys.intern, WORD.findall(line.lower()))) for line in lines]
    words = [word for word, n in Counter(chain(*split)).most_common() if n >= _LEAST_COUNT]
    row = {word: number for number, word in enumerate(words)}
    text = np.fromiter((row.get(word, -1) for word in chain(*split)), np.int32)
    line_of = np.repeat(np.arange(len(split), dtype=np.int32), list(map(len, split)))
    text, line_of = text[text >= 0], line_of[text >= 0]

    chance, shares = np.random.default_rng(0), np.bincount(text) / len(text)
    keep = np.sqrt(_COMMON / shares) + _COMMON / shares
    noise = chance.choice(len(words), _NOISE_SIZE, p=shares**0.75 / (shares**0.75).sum())
    vectors = (2 * chance.random((len(words), WIDTH), np.float32) - 1) / np.float32(WIDTH)
    contexts = np.zeros_like(vectors)
    for epoch in steps(range(_EPOCHS), "Learning word vectors"):
        kept = chance.random(len(text)) < keep[text]
        _learn(vectors, contexts, text[kept], line_of[kept], noise.astype(np.int32), epoch)
    return words, vectors


@njit(cache=True, fastmath=True)
def _learn(
    vectors: Reals, contexts: Reals, text: Ints, line_of: Ints, noise: Ints, epoch: int
) -> None:
    np.random.seed(epoch)
    change = np.empty(WIDTH, np.float32)
    for i in range(len(text)):
        rate = _RATE * (1 - (epoch + i / len(text)) / _EPOCHS)
        reach = np.random.randint(1, _WINDOW + 1)
        for j in range(max(0, i - reach), min(len(text), i + reach + 1)):
            if j == i or line_of[j] != line_of[i]:
                continue
            vector, change[:] = vectors[text[j]], 0
            for draw in range(1 + _NEGATIVES):
                context = contexts[noise[np.random.randint(len(noise))] if draw else text[i]]
                agreement = np.float32(0)
                for k in range(WIDTH):
                    agreement += vector[k] * context[k]
                pull = np.float32(rate * ((draw == 0) - 1 / (1 + np.exp(-agreement))))
                for k in range(WIDTH):
                    change[k] += pull * context[k]
                    context[k] += pull * vector[k]
            vector += change
