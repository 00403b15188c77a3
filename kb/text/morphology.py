"""Lemmas and stems."""

import json
import re
from functools import cache, lru_cache

from kb.shipped import ENCODER

_HYPHENS = str.maketrans("", "", "-‐‑‒–")
_PLURAL = re.compile(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<=..)(?<!s)s$")
_PARTICIPLE = re.compile(r"(?<=...)(?:ed|ing)$")
_SILENT_E = re.compile(r"(?:[^eo]at|[iy][zs]|[^s]s|c|v|ur|[^l]l)$")
_IRREGULAR_STEMS = {
    "bound": "bind",
    "led": "lead",
    "lost": "loss",
    "lose": "loss",
    "found": "find",
    "shown": "show",
    "driven": "driv",
    "transcribed": "transcript",
    "transcribe": "transcript",
}
# "induce", "induction", "inducible" and "inducer" all name the same kind of event.
_ENDING = re.compile(
    r"(?<=\w{4})(?:(?<=uc)t(?:ions?|ive)|at(?:ion(?:al|ally|s)?|ory|ors?|ing|ed|es?)"
    r"|ion(?:al|ally|s)?|ib(?:le|ility)|iv(?:eness|ely|ity|ities|e)|it(?:y|ies)|e?ments?"
    r"|(?<=\w{5})en(?:ces?|cy|cies|tly|t)|ory|ors?|ers?|ing|ies|ied|ed|es|(?<!i)ly|y|e|(?<![su])s)$"
)


@lru_cache(maxsize=1 << 15)
def stem(word: str) -> str:
    word = word.lower().translate(_HYPHENS) or word
    return _IRREGULAR_STEMS.get(word) or _ENDING.sub("", word)


def lemma(word: str, tag: str) -> str:
    word = word.lower()
    return _exceptions().get(f"{word} {tag}") or regular_lemma(word, tag)


def regular_lemma(word: str, tag: str) -> str:
    if tag in ("NNS", "NNPS", "VBZ"):
        return _PLURAL.sub("", re.sub(r"(?<=..)ies$", "y", word))
    if tag in ("VBD", "VBN", "VBG"):
        root = _PARTICIPLE.sub("", re.sub(r"(?<=..)ied$", "y", word))
        return root + "e" if root != word and _SILENT_E.search(root) else root
    return word


@cache
def _exceptions() -> dict[str, str]:
    """The treebank's lemmas, where they differ from the regular ones."""
    exceptions: dict[str, str] = json.loads((ENCODER / "lemmas.json").read_bytes())
    return exceptions
