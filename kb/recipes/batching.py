"""Batches for training a network."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence


def even_batches[T](
    sentences: Sequence[T], length_of: Callable[[T], int], words: int, chance: random.Random
) -> list[list[T]]:
    """Shuffled batches of about so many words. Each has one length, so nothing is padded."""
    by_length = defaultdict(list)
    for sentence in chance.sample(sentences, len(sentences)):
        by_length[length_of(sentence)].append(sentence)
    batches = [
        group[first::count]
        for length, group in by_length.items()
        for count in [max(1, round(len(group) * length / words))]
        for first in range(count)
    ]
    return chance.sample(batches, len(batches))
