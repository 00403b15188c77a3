"""All shortest paths of a small graph, whatever the direction of its edges."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numba import njit
from numpy.typing import NDArray

from kb.text.sentence import Edge

Ints = NDArray[np.int32]
MAX_PATHS = 16  # kept between two nodes
FIRST, COUNT, LENGTH = range(3)
BEFORE, NODE, LABEL, DOWN, SEEN = range(5)
STEP_WIDTH = 5


class Paths(NamedTuple):
    """A path is named by its last step, and each step points to the one before it."""

    between: Ints  # [a, b] -> FIRST step, COUNT of paths (0: none), LENGTH
    # The step BEFORE, the NODE reached, the edge's LABEL, edges gone DOWN so far, and a bit for
    # each label SEEN so far: paths with no bit in common share no label.
    steps: Ints


@lru_cache(maxsize=1 << 14)
def text_number(text: str) -> int:
    return crc32(text.encode()) >> 1


def edge_array(edges: Sequence[Edge]) -> Ints:
    flat = [n for head, dependent, label in edges for n in (head, dependent, text_number(label))]
    return np.array(flat, np.int32).reshape(-1, 3)


def find_paths(nodes: int, edges: Sequence[Edge]) -> Paths:
    return Paths(*shortest_paths(nodes, edge_array(edges)))


@njit(cache=True)
def shortest_paths(nodes: int, edges: Ints) -> tuple[Ints, Ints]:
    degree = np.zeros(nodes, np.int32)
    neighbours = np.empty((nodes, 2 * nodes, 3), np.int32)  # node, label, whether it is the head
    for i in range(len(edges)):
        for side in range(2):
            at = edges[i, side]
            neighbours[at, degree[at], 0] = edges[i, 1 - side]
            neighbours[at, degree[at], 1] = edges[i, 2]
            neighbours[at, degree[at], 2] = side
            degree[at] += 1
    between = np.zeros((nodes, nodes, 3), np.int32)
    steps = np.empty((nodes * nodes * 2 + MAX_PATHS, STEP_WIDTH), np.int32)
    queue = np.empty(nodes, np.int32)
    used = 0
    for source in range(nodes):
        row = between[source]
        row[:, LENGTH] = -1
        row[source, LENGTH], queue[0], queued = 0, source, 1
        for turn in range(nodes):
            if turn == queued:
                break
            if used + MAX_PATHS > len(steps):
                steps = np.concatenate((steps, steps))
            node = queue[turn]
            row[node, FIRST] = used
            if node == source:
                steps[used, BEFORE], steps[used, NODE], steps[used, DOWN] = -1, node, 0
                steps[used, SEEN] = 0
                used += 1
            for k in range(degree[node]):
                other = neighbours[node, k, 0]
                if row[other, LENGTH] < 0:
                    row[other, LENGTH], queue[queued] = row[node, LENGTH] + 1, other
                    queued += 1
                elif row[other, LENGTH] < row[node, LENGTH]:
                    room = MAX_PATHS - (used - row[node, FIRST])
                    for path in range(min(row[other, COUNT], room)):
                        before = row[other, FIRST] + path
                        steps[used, BEFORE], steps[used, NODE] = before, node
                        steps[used, LABEL] = neighbours[node, k, 1]
                        steps[used, DOWN] = steps[before, DOWN] + neighbours[node, k, 2]
                        steps[used, SEEN] = steps[before, SEEN] | 1 << neighbours[node, k, 1] % 31
                        used += 1
            row[node, COUNT] = used - row[node, FIRST]
    return between, steps[:used]


def walk(paths: Paths, source: int, target: int) -> list[tuple[int, int, int]]:
    """One shortest path: each step's node, label number, and 1 if it goes down to a dependent."""
    return _walk(*paths, source, target)


@njit(cache=True)
def _walk(between: Ints, steps: Ints, source: int, target: int) -> list[tuple[int, int, int]]:
    step, route = between[source, target, FIRST], []
    for _ in range(between[source, target, LENGTH]):
        before = steps[step, BEFORE]
        route.append(
            (steps[step, NODE], steps[step, LABEL], steps[step, DOWN] - steps[before, DOWN])
        )
        step = before
    route.reverse()
    return route
