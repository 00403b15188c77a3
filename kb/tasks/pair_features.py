"""Scores pairs with a perceptron over their paths and contexts. `train` makes this kind."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from kb.matching.paths import Ints, Paths, text_number, walk
from kb.perceptron import Reals, Rows, load_perceptron, make_rows
from kb.tasks.pair_network import Query
from kb.text.sentence import Sentence

FILE, PROJECTION = "pairs.npz", "projection.npy"
_LOOSE = frozenset(map(text_number, ("conj", "appos", "compound", "dep", "slash", "part")))
_CUES = frozenset({"advmod", "det", "amod"})


def pair_rows(sentence: Sentence, paths: Paths, pairs: Ints, projection: Reals) -> Rows:
    """`projection` narrows the encoder's states; its last row is the offset."""
    tokens = sentence.tokens
    states = sentence.token_states() @ projection[:-1] + projection[-1]
    around = _contexts(sentence)
    as_anchor = [[f"a {name}" for name in names] for names in around]
    as_token = [[f"t {name}" for name in names] for names in around]
    names, on_path = [], np.zeros((len(pairs), len(tokens)), np.float32)
    for i, (anchor, token) in enumerate(pairs.tolist()):
        route = walk(paths, anchor, token)
        own = _path(sentence, anchor, token, route) + _between(sentence, anchor, token)
        names.append(own + as_anchor[anchor] + as_token[token])
        on_path[i, [node for node, _, _ in route[:-1]]] = 1 / max(len(route) - 1, 1)
    numbers = np.hstack([states[pairs[:, 0]], states[pairs[:, 1]], on_path @ states])
    return make_rows(names, numbers)


def _contexts(sentence: Sentence) -> list[list[str]]:
    tokens, words = sentence.tokens, sentence.parse.words
    labels = ["", "", *(token.label for token in tokens), "", ""]
    repeats = Counter(token.text for token in tokens)
    contexts = []
    for i, token in enumerate(tokens):
        before = sentence.text[: token.start - sentence.start].split()[-1:] if i else []
        names = [f"is {token.label}", f"tag {token.tag}", f"is {token.label} {token.tag}"]
        names += [f"{offset} {labels[i + 2 + offset]}" for offset in (-2, -1, 1, 2)]
        names += [f"after {before}", f"before {words[token.word + 1 : token.word + 2]}"]
        names += ["repeated"] * (repeats[token.text] > 1)
        contexts.append(names)
    for head, dependent, label in sentence.edges:
        for at, other, way in ((head, dependent, ">"), (dependent, head, "<")):
            own, far = tokens[at].label, tokens[other].label
            contexts[at] += [
                f"{way}{label}",
                f"{way}{label} {far}",
                f"{own} {way}{label}",
                f"by {far}",
            ]
    # Denial and doubt sit on a governor ("failed to induce", "asked whether"), or come earlier.
    governor = {dependent: (head, label) for head, dependent, label in reversed(sentence.edges)}
    for i, token in enumerate(tokens):
        at = i
        for level in range(0 if token.mention else 3):
            if at in governor:
                at, label = governor[at]
                cues = [
                    f"{k} {tokens[d].label}" for h, d, k in sentence.edges if h == at and k in _CUES
                ]
                contexts[i] += [
                    f"above {level > 0} {name}" for name in (tokens[at].label, label, *cues)
                ]
        earlier = words[max(0, token.word - (2 if token.mention else 5)) : token.word]
        contexts[i] += [f"earlier {word.lower()}" for word in earlier]
    return contexts


def _path(
    sentence: Sentence, anchor: int, token: int, route: list[tuple[int, int, int]]
) -> list[str]:
    tokens = sentence.tokens
    first, tag, last = tokens[anchor].label, tokens[anchor].tag, tokens[token].label
    kind = last if tokens[token].mention else "word"
    steps = [f"{label}{'<>'[down]}" for _, label, down in route]
    inner = [tokens[node].label for node, _, _ in route[:-1]]
    core = [step for step, (_, label, _) in zip(steps, route, strict=True) if label not in _LOOSE]
    names = [f"length {len(route)}", f"ends {first} {last}", f"core length {len(core)} {kind}"]
    names += [f"path {steps}", f"path {steps} {tag} {kind}", f"path {steps} {first} {kind}"]
    names += [f"core {core} {tag} {kind}", f"core {core} {first}", f"walk {steps} {inner}"]
    names += [f"first {steps[:1]} {first}", f"first {steps[:1]} {tag}", f"last {steps[-1:]} {last}"]
    names += [f"words {[word for word in inner if word[0] != '<']}"]
    names += [f"step {step}" for step in steps] + [f"steps {two}" for two in pairwise(steps)]
    for word, (into, out) in zip(inner, pairwise(steps), strict=True):
        names += [f"via {word}", f"via {word} {first}", f"via {into} {word} {out}"]
        names += [f"into {into} {word}", f"out {word} {out}"]
    return names


def _between(sentence: Sentence, anchor: int, token: int) -> list[str]:
    tokens = sentence.tokens
    low, high = sorted((anchor, token))
    middle = tokens[low + 1 : high]
    order, mentions = token > anchor, sum(1 for other in middle if other.mention)
    names = [f"gap {order} {(high - low).bit_length()}", f"mentions between {min(mentions, 4)}"]
    names += [f"mentions {sum(1 for other in tokens if other.mention).bit_length()}"]
    names += ["same text"] * (tokens[low].text.lower() == tokens[high].text.lower())
    if len(middle) < 5:
        gaps = [sentence.quote(a.end, b.start) for a, b in pairwise(tokens[low : high + 1])]
        labels = [other.label for other in middle]
        names += [f"gaps {order} {gaps}", f"text {order} {gaps} {labels}"]
    if len(middle) < 12:
        names += [f"between {other.label}" for other in middle]
    return names


class PairFeatures:
    def __init__(self, folder: Path) -> None:
        self._perceptron = load_perceptron(folder / FILE)
        self._projection = np.load(folder / PROJECTION)

    def __call__(self, queries: Sequence[Query]) -> list[Reals]:
        return [self._perceptron(pair_rows(*query, self._projection)) for query in queries]
