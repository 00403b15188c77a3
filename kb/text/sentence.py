"""An analysed sentence: its whole parse, and the collapsed graph that rules match."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kb.document import Mention

PART = "part"  # the tag and arc label of a piece of a hyphenated word


class Parse(NamedTuple):
    """One value for each word, function words and punctuation included."""

    words: list[str]
    starts: list[int]
    tags: list[str]  # Penn Treebank
    heads: list[int]  # the root is its own head
    labels: list[str]  # Universal Dependencies v2


class Token(NamedTuple):
    """A node of the graph: a content word or a whole mention."""

    start: int
    end: int
    text: str
    tag: str
    label: str  # a word's stem, or a mention's class, such as "<gene>"
    word: int  # its head word in the parse
    mention: Mention | None


def token_tag(word_tag: str, *, is_mention: bool) -> str:
    return "NN" if is_mention or word_tag == PART else word_tag


class Edge(NamedTuple):
    head: int
    dependent: int
    label: str


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False)
class Sentence:
    start: int
    end: int
    text: str
    parse: Parse
    tokens: list[Token]  # in the order of the text
    edges: list[Edge]
    states: NDArray[np.float32] | None = None  # the encoder's, for each token; gone once scored

    def quote(self, start: int, end: int) -> str:
        """The text between two of the document's offsets."""
        return self.text[start - self.start : end - self.start]

    def token_states(self) -> NDArray[np.float32]:
        assert self.states is not None
        return self.states
