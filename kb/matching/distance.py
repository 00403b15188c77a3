"""The approximate subgraph distance, and the search for mappings within a bound. Compiled.

For each pair of rule nodes, the shortest paths in the rule are compared with those between the
nodes' images in the sentence: in length, in their multisets of labels, and in their multisets of
directions. Each of the three sums is divided by the total length of the paths. A mapping under
which the sentence has every edge of the rule has distance 0, whatever short cuts it also has.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from kb.matching.paths import (
    BEFORE,
    COUNT,
    DOWN,
    FIRST,
    LABEL,
    LENGTH,
    SEEN,
    STEP_WIDTH,
    Ints,
    shortest_paths,
)
from kb.rules.rule import MAX_NODES

Floats = NDArray[np.float64]
MAX_MAPPINGS = 2_000_000  # tried in one sentence
TOLERANCE = 1e-9
SIZE, SLOTS, FIRST_EDGE, END_EDGE = range(4)


class CompiledRules(NamedTuple):
    shapes: Ints  # [rule] -> SIZE, SLOTS (the anchor and the arguments), its range in `edges`
    labels: Ints  # [rule, node]
    edges: Ints
    between: Ints  # [rule, node, node], into `steps`
    steps: Ints
    limits: Floats  # [rule] -> three weights, the threshold, the bound on the unweighted sum


@njit(cache=True)
def rule_paths(shapes: Ints, edges: Ints) -> tuple[Ints, Ints]:
    between = np.zeros((len(shapes), MAX_NODES, MAX_NODES, 3), np.int32)
    steps = np.empty((1024, STEP_WIDTH), np.int32)
    used = 0
    for rule, (size, _, first, end) in enumerate(shapes):
        own_between, own_steps = shortest_paths(int(size), edges[first:end])
        own_between[:, :, FIRST] += used
        own_steps[:, BEFORE] += used
        while used + len(own_steps) > len(steps):
            steps = np.concatenate((steps, steps))
        for i in range(len(own_steps)):
            for k in range(STEP_WIDTH):
                steps[used + i, k] = own_steps[i, k]
        for a in range(size):
            for b in range(size):
                for k in range(3):
                    between[rule, a, b, k] = own_between[a, b, k]
        used += len(own_steps)
    return between, steps[:used]


@njit(cache=True, inline="always")
def _shared_labels(steps: Ints, path: int, length: int, others: Ints, other: int, far: int) -> int:
    taken = shared = 0
    for _ in range(far):
        step = path
        for place in range(length):
            if not taken >> place & 1 and steps[step, LABEL] == others[other, LABEL]:
                taken |= 1 << place
                shared += 1
                break
            step = steps[step, BEFORE]
        other = others[other, BEFORE]
    return shared


@njit(cache=True, inline="always")
def _is_exact(edges: Ints, first: int, end: int, image: Ints, between: Ints, steps: Ints) -> bool:
    for edge in range(first, end):
        head, dependent = image[edges[edge, 0]], image[edges[edge, 1]]
        present = False
        if between[head, dependent, LENGTH] == 1:
            start = between[head, dependent, FIRST]
            for step in range(start, start + between[head, dependent, COUNT]):
                present |= steps[step, DOWN] == 1 and steps[step, LABEL] == edges[edge, 2]
        if not present:
            return False
    return True


@njit(cache=True, inline="always")
def _differences(
    own: Ints, own_steps: Ints, rule: int, size: int, image: Ints, between: Ints, steps: Ints
) -> tuple[float, float, float]:
    structure = labels = directions = total = 0
    for a in range(size):
        for b in range(a + 1, size):
            x, y = image[a], image[b]
            length, far = own[rule, a, b, LENGTH], between[x, y, LENGTH]
            if far < 0:
                return np.inf, np.inf, np.inf
            shared, turned = 0, length + far
            for p in range(own[rule, a, b, FIRST], own[rule, a, b, FIRST] + own[rule, a, b, COUNT]):
                for q in range(between[x, y, FIRST], between[x, y, FIRST] + between[x, y, COUNT]):
                    if own_steps[p, SEEN] & steps[q, SEEN]:
                        shared = max(shared, _shared_labels(own_steps, p, length, steps, q, far))
                    down = own_steps[p, DOWN] - steps[q, DOWN]
                    turned = min(turned, abs(down) + abs(length - far - down))
            structure += abs(length - far)
            labels += length + far - 2 * shared
            directions += turned
            total += length + far
    return structure / total, labels / total, directions / total


@njit(cache=True, error_model="numpy")
def search(
    shapes: Ints,
    labels: Ints,
    edges: Ints,
    own: Ints,
    own_steps: Ints,
    limits: Floats,
    candidates: Ints,
    carriers: Ints,
    between: Ints,
    steps: Ints,
) -> tuple[Ints, Floats, bool]:
    """Each rule's nearest mapping for each way to fill its slots.

    `carriers` holds (label, token) rows in order. Returns rows of the rule and its nodes' tokens;
    rows of the distance and its three unweighted parts; and whether every mapping was tried.
    """
    found = np.empty((256, 1 + MAX_NODES), np.int32)
    measures = np.empty((256, 4))
    low, high = np.empty(MAX_NODES, np.int32), np.empty(MAX_NODES, np.int32)
    choice, image = np.empty(MAX_NODES, np.int32), np.zeros(MAX_NODES, np.int32)
    carried = carriers[:, 0].copy()
    count = tried = 0
    for rule in candidates:
        size, slots = shapes[rule, SIZE], shapes[rule, SLOTS]
        for node in range(size):
            low[node] = high[node] = np.searchsorted(carried, labels[rule, node])
            while high[node] < len(carried) and carried[high[node]] == labels[rule, node]:
                high[node] += 1
        node, choice[0], best = 0, low[0] - 1, np.inf
        while node >= 0:
            choice[node] += 1
            if choice[node] == high[node]:
                node -= 1
                continue
            image[node] = carriers[choice[node], 1]
            tried += 1
            if tried > MAX_MAPPINGS:
                return found[:count], measures[:count], False
            repeated = False
            for earlier in range(node):
                repeated |= image[earlier] == image[node]
            if repeated:
                continue
            if node < slots:
                best = np.inf
            if node < size - 1:
                node += 1
                choice[node] = low[node] - 1
                continue
            s = e = d = 0.0
            first, end = shapes[rule, FIRST_EDGE], shapes[rule, END_EDGE]
            if not _is_exact(edges, first, end, image, between, steps):
                s, e, d = _differences(own, own_steps, rule, size, image, between, steps)
            distance = limits[rule, 0] * s + limits[rule, 1] * e + limits[rule, 2] * d
            near = distance <= limits[rule, 3] + TOLERANCE and s + e + d <= limits[rule, 4]
            if near and distance < best:
                if best == np.inf:
                    count += 1
                if count > len(found):
                    found = np.concatenate((found, found))
                    measures = np.concatenate((measures, measures))
                best, row = distance, count - 1
                found[row, 0] = rule
                for k in range(MAX_NODES):
                    found[row, 1 + k] = image[k]
                measures[row, 0], measures[row, 1] = distance, s
                measures[row, 2], measures[row, 3] = e, d
    return found[:count], measures[:count], True
