"""From a parse tree to the graph that rules match.

Its nodes are content words and whole mentions. Prepositions move into the edge labels, and
conjuncts share their partners' edges, as in the collapsed Stanford dependencies of Liu et al.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache

from kb.document import GENE_KINDS, Mention
from kb.text.morphology import stem
from kb.text.sentence import PART, Edge, Parse, Token, token_tag

GENE = "<gene>"
_FUNCTION = frozenset(
    ("punct", "det", "det:predet", "case", "mark", "cc", "cc:preconj", "aux", "aux:pass", "cop")
) | {"fixed", "expl"}
_ALWAYS_KEPT = frozenset({"no", "No", "+"})  # "Foxp3+ cells" express Foxp3
_PREFIXES = frozenset(
    ("up", "down", "over", "under", "co", "trans", "re", "de", "un", "auto", "cross", "hyper")
) | {"hypo", "knock", "mono", "di", "tri", "poly"}
_HYPHENS = frozenset("-‐‑")
_MARKED = {"nmod": "nmod", "obl": "nmod", "advcl": "advcl", "acl": "acl"}
_PARTNERS = frozenset({"conj", "appos", "slash"})
_SUBJECTS = frozenset({"nsubj", "nsubj:pass"})


@lru_cache(maxsize=256)
def mention_label(kind: str) -> str:
    return GENE if kind in GENE_KINDS else f"<{kind}>"


def collapse(parse: Parse, mentions: Sequence[Mention]) -> tuple[list[Token], list[Edge]]:
    tokens, owner = _tokens(parse, mentions)
    return tokens, _propagate(parse, tokens, _arcs(parse, tokens, owner))


def _tokens(parse: Parse, mentions: Sequence[Mention]) -> tuple[list[Token], list[int]]:
    """The graph's nodes, and for each word the node that it is part of, or -1."""
    words, starts, tags, heads, labels = parse
    taken = [False] * len(words)
    found: list[tuple[Token, Sequence[int]]] = []
    for mention in sorted(mentions, key=lambda m: m.end - m.start):
        first = max(bisect_right(starts, mention.start) - 1, 0)
        span = range(first, max(bisect_left(starts, mention.end), first + 1))
        own = [i for i in span if not taken[i]]  # an inner mention keeps its words
        outward = [i for i in own if heads[i] == i or heads[i] not in span]
        word = ([i for i in outward if words[i].isalnum()] or outward or own or span)[-1]
        for i in own:
            taken[i] = True
        tag, label = token_tag(tags[word], is_mention=True), mention_label(mention.kind)
        token = Token(mention.start, mention.end, mention.text, tag, label, word, mention)
        found.append((token, own))
    for i in reversed(range(len(words))):
        text = words[i]
        is_content = labels[i] not in _FUNCTION and text[0].isalnum()
        if taken[i] or not (is_content or text in _ALWAYS_KEPT):
            continue
        first, end = i, starts[i] + len(text)
        if (
            i > 1
            and words[i - 1] in _HYPHENS
            and words[i - 2].lower() in _PREFIXES
            and not (taken[i - 2] or taken[i - 1])
            and starts[i] == starts[i - 2] + len(words[i - 2]) + 1
        ):
            first, text = i - 2, "".join(words[i - 2 : i + 1])
            taken[first] = True
        tag = token_tag(tags[i], is_mention=False)
        token = Token(starts[first], end, text, tag, stem(text), i, None)
        found.append((token, range(first, i + 1)))
    found.sort(key=lambda pair: pair[0][:2])
    owner = [-1] * len(words)
    for number, (_, members) in enumerate(found):
        for i in members:
            owner[i] = number
    return [token for token, _ in found], owner


def _arcs(parse: Parse, tokens: list[Token], owner: list[int]) -> list[Edge]:
    """One edge into each node but the root."""
    words, _, _, heads, labels = parse
    marker: dict[int, str] = {}
    for i, label in enumerate(labels):
        if label == "case" or label == "mark":
            marker.setdefault(heads[i], words[i].lower())
        elif label == "fixed" and heads[heads[i]] in marker:
            marker[heads[heads[i]]] += "_" + words[i].lower()
    edges = []
    for number, token in enumerate(tokens):
        word = token.word
        if owner[word] != number:  # a mention with no word of its own
            edges.append(Edge(owner[word], number, "appos"))
            continue
        while heads[word] != word and owner[heads[word]] in (-1, number):
            word = heads[word]
        if heads[word] == word:
            continue
        label = labels[word]
        if label in _MARKED:
            label = f"{_MARKED[label]}:{marker[word]}" if word in marker else _MARKED[label]
        elif label == PART and "/" in words[word : heads[word]]:
            label = "slash"
        edges.append(Edge(owner[heads[word]], number, label))
    return edges


def _propagate(parse: Parse, tokens: list[Token], tree: list[Edge]) -> list[Edge]:
    edges = list(tree)
    for head, node, label in tree:
        if label in _PARTNERS:
            # "activates X and Y", "binds X (Y)": what governs one governs the other.
            edges += [Edge(h, node, k) for h, d, k in edges if d == head and k not in _PARTNERS]
        if label == "conj":
            # "expression and release of X": what follows both belongs to both.
            edges += [
                Edge(node, d, k)
                for h, d, k in tree
                if h == head and d > node and k.startswith(("obj", "nmod"))
            ]
        elif label == "acl:relcl":
            # "X, which binds Y": X takes the pronoun's place.
            edges += [
                Edge(node, head, k) for h, d, k in tree if h == node and tokens[d].tag == "WDT"
            ]
    for head, node, label in tree:
        if label not in ("conj", "xcomp") or not tokens[node].tag.startswith(("VB", "JJ")):
            continue
        # "X binds Y and activates Z", "X failed to bind": the verbs share a subject.
        if not any(h == node and k in _SUBJECTS for h, _, k in edges):
            word = tokens[node].word
            passive = (word, "aux:pass") in zip(parse.heads, parse.labels, strict=True)
            inherits = label == "conj" and tokens[node].tag == "VBN"
            edges += [
                Edge(node, d, "nsubj:pass" if passive else k if inherits else "nsubj")
                for h, d, k in edges
                if h == head and k in _SUBJECTS
            ]
    for head, node, label in tree:
        if label in _PARTNERS:  # the partners of the subjects that were just shared
            edges += [Edge(h, node, k) for h, d, k in edges if d == head and k in _SUBJECTS]
    # Two nodes have at most one edge in each direction: the tree's, or else the first derived.
    distinct = {edge[:2]: edge for edge in reversed(edges) if edge.head != edge.dependent}
    return sorted(distinct.values())
