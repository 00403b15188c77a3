"""`scored` mode, last step: from scored pairs to whole frames.

Likely pairs on one trigger are combined in each shape that the corpus has. A second classifier
judges each combination, which settles which themes bind each other and which cause goes with
which theme.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations, compress, islice, product
from typing import NamedTuple

import numpy as np
from numba import njit

from kb.matching.distance import Floats
from kb.matching.matcher import Matches
from kb.matching.paths import Ints, Paths, walk
from kb.perceptron import Reals, Rows, make_rows
from kb.tasks.frames import Frame, Pair, make_frame
from kb.tasks.proposals import Proposals
from kb.tasks.schema import BARE, Schema
from kb.text.sentence import Edge, Sentence

FILE = "frames.npz"
FLOOR = -2.8  # log-odds below which a pair is not considered
_NONE = FLOOR - 0.5
_NUMBERS = 13  # numeric features of a frame
_MAX_JOINT = 60  # frames of several arguments, of one shape on one trigger

Steps = tuple[tuple[int, int], ...]  # of a path: each edge's label, and whether it goes down


class Scored(NamedTuple):
    score: float  # log-odds
    row: int  # of the nearest match
    distance: float


def likely_pairs(
    proposals: Proposals, matches: Matches, scores: Reals, schema: Schema
) -> dict[Pair, Scored]:
    """The likeliest first."""
    found = _above_floor(proposals.pairs, proposals.nearest, matches.measures, scores)
    return {
        Pair(*schema.classes[column], anchor, token): Scored(score, row, distance)
        for score, row, distance, column, anchor, token in sorted(found, reverse=True)
    }


@njit(cache=True)
def _above_floor(
    pairs: Ints, nearest: Ints, measures: Floats, scores: Reals
) -> list[tuple[float, int, float, int, int, int]]:
    return [
        (scores[i, k], nearest[i, k], measures[nearest[i, k], 0], k, pairs[i, 0], pairs[i, 1])
        for i in range(len(pairs))
        for k in range(nearest.shape[1])
        if nearest[i, k] >= 0 and scores[i, k] > FLOOR
    ]


def candidates(pairs: Mapping[Pair, Scored], schema: Schema) -> list[Frame]:
    fillers: dict[tuple[str, int], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for type, role, anchor, token in pairs:
        fillers[type, anchor][role].append(token)
    return [
        make_frame(type, anchor, arguments)
        for (type, anchor), by_role in fillers.items()
        for shape in schema.shapes[type]
        for arguments in _fillings(shape, by_role)
    ]


def _fillings(shape: list[str], by_role: dict[str, list[int]]) -> Iterator[list[tuple[str, int]]]:
    if not all(role in by_role for role in shape or [BARE]):
        return
    if len(shape) < 2:
        yield from ([(shape[0], token)] for token in by_role[shape[0]]) if shape else [[]]
        return
    choices = (
        combinations([(role, token) for token in by_role[role][:12]], count)
        for role, count in Counter(shape).items()
    )
    for choice in islice(product(*choices), _MAX_JOINT):
        arguments = list(chain(*choice))
        if len({token for _, token in arguments}) == len(arguments):
            yield arguments


def frame_rows(
    frames: Sequence[Frame], pairs: Mapping[Pair, Scored], sentence: Sentence, paths: Paths
) -> Rows:
    on: dict[int, list[tuple[Pair, float]]] = defaultdict(list)
    to: dict[int, list[tuple[int, float]]] = defaultdict(list)
    for pair, scored in pairs.items():
        on[pair.anchor].append((pair, scored.score))
        to[pair.token].append((pair.anchor, scored.score))
    tokens, names, numbers = sentence.tokens, [], list[float]()
    for frame in frames:
        type, anchor, _ = frame
        own = frame.pairs()
        scores, _, distances = zip(*map(pairs.__getitem__, own), strict=True)
        _, roles, _, ends = zip(*own, strict=True)
        left = [item for item in on[anchor] if item[0] not in own]
        is_inner = tuple([not tokens[token].mention for token in ends])
        inner = [on[token][0][1] if on[token] else _NONE for token in compress(ends, is_inner)]
        least = min(scores)
        numbers += scores[0], scores[-1], least, min(least, 0), min(inner) if inner else 4
        numbers += _rivals(type, roles, ends, anchor, left)
        for token in (ends[0], ends[-1], anchor):  # how much other triggers want it
            wanted = [score for other, score in to[token] if other != anchor]
            numbers.append(wanted[0] if wanted else _NONE)
        numbers.append(max(distances) / 8)
        found = [*_shape_names(type, roles, is_inner, tokens[anchor].label)]
        for a, b in combinations(ends, 2):
            found += _joint(f"{roles[0]} {roles[-1]}", anchor, a, b, sentence, paths)
        for pair, score in left:
            if score > 0 and pair.type == type:
                side = (pair.token < anchor) == (ends[0] < anchor)
                found += _left_names(
                    type, roles, pair.role, side, _route(paths, ends[0], pair.token)[1][:3]
                )
                break
        names.append(found)
    return make_rows(names, np.array(numbers).reshape(-1, _NUMBERS) / 2)


def _route(paths: Paths, source: int, target: int) -> tuple[list[int], Steps]:
    route = walk(paths, source, target)
    return [step[0] for step in route], tuple([step[1:] for step in route])


@lru_cache(maxsize=1 << 14)
def _shape_names(
    type: str, roles: tuple[str, ...], is_inner: tuple[bool, ...], trigger: str
) -> tuple[str, ...]:
    shape = f"{[*roles]} {[*is_inner]}"
    return type, shape, f"{type} {shape}", f"{trigger} {type} {[*roles]}"


@lru_cache(maxsize=1 << 14)
def _left_names(
    type: str, roles: tuple[str, ...], role: str, same_side: bool, link: Steps
) -> tuple[str, ...]:
    """Of the likeliest argument that the frame leaves out."""
    return f"left {type} {[*roles]} {role} {same_side}", f"left {[*roles]} {[*link]}"


def _rivals(
    type: str,
    roles: Sequence[str],
    ends: Sequence[int],
    anchor: int,
    left: list[tuple[Pair, float]],
) -> list[float]:
    """The best pair left out: in one of its roles, as a cause, of another type, in another role."""
    best = [_NONE] * 4
    for (other, role, _, token), score in reversed(left):
        if other == type:
            if role in roles:
                best[0] = score
            if token in ends:
                best[3] = score
            elif role == "Cause":
                best[1] = score
        elif token in ends and token != anchor:
            best[2] = score
    return best


def _joint(
    roles: str,
    anchor: int,
    a: int,
    b: int,
    sentence: Sentence,
    paths: Paths,
) -> list[str]:
    """Whether two arguments belong together: conjuncts do not, and a subject and an object do."""
    nodes, steps = _route(paths, a, b)
    first, second = ([*_route(paths, anchor, end)[1][:1]] for end in (a, b))
    low, high = sentence.tokens[min(a, b)], sentence.tokens[max(a, b)]
    gap = sentence.quote(low.end, high.start)
    names = [f"link {[*steps]}", f"length {len(steps)}", f"firsts {first} {second}"]
    names += [f"same first {first == second}", f"sides {a < anchor} {b < anchor} {a < b}"]
    names += [f"through {anchor in nodes}", f"same {low.text == high.text}"]
    names += [f"gap {gap if len(gap) < 9 else ''}", *[f"step {label}" for label, _ in steps]]
    return [f"{roles} {name}" for name in names]


def choose(
    scores: Mapping[Frame, float], cutoffs: Mapping[str, float], edges: Sequence[Edge]
) -> dict[Frame, float]:
    """The likelier stays, of two frames that say one thing.

    Either they share a trigger and one only adds arguments, or they share their arguments and
    one trigger governs the other, as in "has an effect".
    """
    linked = {
        (a, b)
        for head, dependent, label in edges
        if label == "obj"
        for a, b in ((head, dependent), (dependent, head))
    }
    kept: dict[tuple[str, int], list[set[tuple[str, int]]]] = defaultdict(list)
    chosen: dict[Frame, float] = {}
    for frame in sorted(scores, key=lambda frame: (-scores[frame], frame)):
        if scores[frame] < cutoffs[frame.type]:
            continue
        arguments, rivals = set(frame.arguments), kept[frame.type, frame.anchor]
        twins = (frame._replace(anchor=b) for a, b in linked if a == frame.anchor)
        if chosen.keys().isdisjoint(twins) and not any(
            arguments < r or r < arguments for r in rivals
        ):
            rivals.append(arguments)
            chosen[frame] = scores[frame]
    return chosen
