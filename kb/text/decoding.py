"""From the encoder's scores to well-formed gene spans and trees."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

OUTSIDE, SINGLE, BEGIN, INSIDE, END = range(5)
Scores = NDArray[np.float32]


@njit(cache=True)
def best_spans(scores: Scores) -> list[tuple[int, int]]:
    """The runs of words, end exclusive, with the highest sum of place scores."""
    words = len(scores)
    best = np.zeros(words + 1)
    opened = np.full(words + 1, -1)  # where the span that ends here began, if one does
    open_score, open_at = -np.inf, 0
    for i in range(words):
        row = scores[i]
        best[i + 1] = best[i] + row[OUTSIDE]
        if best[i] + row[SINGLE] > best[i + 1]:
            best[i + 1], opened[i + 1] = best[i] + row[SINGLE], i
        if open_score + row[END] > best[i + 1]:
            best[i + 1], opened[i + 1] = open_score + row[END], open_at
        open_score += row[INSIDE]
        if best[i] + row[BEGIN] > open_score:
            open_score, open_at = best[i] + row[BEGIN], i
    spans = []
    end = words
    while end > 0:
        if opened[end] < 0:
            end -= 1
        else:
            spans.append((int(opened[end]), int(end)))
            end = opened[end]
    return spans[::-1]


@njit(cache=True, fastmath=True)
def arc_scores(dependents: Scores, heads: Scores, offsets: Scores) -> Scores:
    """[dependent, head]: how well their codes agree, and a bias for the distance between them."""
    arcs, reach = np.empty((len(heads), len(heads)), np.float32), len(offsets) // 2
    for i in range(len(heads)):
        for j in range(len(heads)):
            agreement = np.float32(0)
            for k in range(heads.shape[1]):
                agreement += dependents[i, k] * heads[j, k]
            arcs[i, j] = agreement / 4 + offsets[reach + max(-reach, min(reach, j - i))]
    return arcs


@njit(cache=True)
def best_tree(arcs: Scores) -> NDArray[np.int64]:
    """Each word's best head, with every cycle broken where that loses least."""
    words = len(arcs)
    heads = np.array([np.argmax(row) for row in arcs])
    root = np.argmax(np.array([arcs[i, i] - arcs[i, heads[i]] for i in range(words)]))
    heads[root] = root
    while True:
        top = heads
        for _ in range(int(np.log2(words)) + 1):
            top = top[top]  # ends on the root, or on a word in a cycle
        loss, dependent, head = np.inf, -1, -1
        for i in top[top != root]:
            for j in np.flatnonzero(top == root):
                if arcs[i, heads[i]] - arcs[i, j] < loss:
                    loss, dependent, head = arcs[i, heads[i]] - arcs[i, j], i, int(j)
        if dependent < 0:
            return heads
        heads[dependent] = head
