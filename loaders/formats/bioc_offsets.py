"""BioC's offsets count from the start of the document: some files in bytes, some in characters."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from kb.corpus.annotations import TextSpan
from kb.corpus.entities import given_mentions, span_over
from kb.document import Mention, Section
from loaders.records import Problem, check_length

_WIDEST_GAP = 100  # passages further apart than this close up


class Annotation(NamedTuple):
    id: str
    type: str
    text: str
    locations: list[tuple[int, int]]
    link: str | None


class Passage(NamedTuple):
    label: str
    pieces: list[tuple[int, str]]  # the passage's or its sentences' offsets and texts
    annotations: list[Annotation]
    prose: bool


class Layout(NamedTuple):
    text: str
    sections: tuple[Section, ...]
    mentions: tuple[Mention, ...]
    flaws: tuple[Problem, ...]


class _Piece(NamedTuple):
    offset: int  # in the file's unit
    start: int  # in our text
    text: str


def lay_out(passages: list[Passage], annotations: list[Annotation]) -> Layout:
    """Join the passages, and read the offsets in the unit under which more of the spans match."""
    passages = [passage for passage in passages if passage.prose and passage.pieces]
    annotations = [*annotations, *(a for passage in passages for a in passage.annotations)]
    layout = _in_unit(passages, annotations, in_bytes=False)
    if layout.flaws and not layout.text.isascii():
        other = _in_unit(passages, annotations, in_bytes=True)
        return other if len(other.flaws) < len(layout.flaws) else layout
    return layout


def _in_unit(passages: list[Passage], annotations: list[Annotation], *, in_bytes: bool) -> Layout:
    parts: list[str] = []
    pieces, sections = [], []
    length = reached = 0
    for passage in passages:
        for offset, piece in passage.pieces:
            gap = offset - reached if 0 <= offset - reached <= _WIDEST_GAP else min(length, 1)
            parts += [" " * gap, piece]
            pieces.append(_Piece(offset, length + gap, piece))
            length += gap + len(piece)
            reached = offset + len(piece.encode() if in_bytes else piece)
        if (start := pieces[-len(passage.pieces)].start) < length:
            sections.append(Section(passage.label, start, length))
    check_length(length)
    text, locate = "".join(parts), _Locator(pieces, in_bytes=in_bytes)
    spans: dict[str, TextSpan] = {}
    links: dict[str, str] = {}
    flaws = []
    for annotation in annotations:
        fragments = [(locate(start), locate(end - 1) + 1) for start, end in annotation.locations]
        if _matches(annotation.text, fragments, text):
            span_id = f"T{len(spans) + 1}"
            spans[span_id] = span_over(annotation.type, fragments)
            links |= {span_id: annotation.link} if annotation.link else {}
        else:
            cause = f"{annotation.text[:80]!r} is not at its offsets, and is left out."
            flaws.append(Problem(f"annotation {annotation.id[:40]!r}", cause))
    return Layout(text, tuple(sections), given_mentions(spans, text, links), tuple(flaws))


class _Locator:
    """Which character of our text lies at one of the file's offsets? -1 if none does."""

    def __init__(self, pieces: list[_Piece], *, in_bytes: bool) -> None:
        self._pieces = sorted(pieces)
        self._characters = [
            list(_byte_owners(text)) if in_bytes else range(len(text))
            for _, _, text in self._pieces
        ]

    def __call__(self, offset: int) -> int:
        at = bisect_right(self._pieces, offset, key=lambda piece: piece.offset) - 1
        if at < 0 or (within := offset - self._pieces[at].offset) >= len(self._characters[at]):
            return -1
        return self._pieces[at].start + self._characters[at][within]


def _byte_owners(text: str) -> Iterator[int]:
    for index, character in enumerate(text):
        yield from [index] * len(character.encode())


def _matches(quoted: str, fragments: list[tuple[int, int]], text: str) -> bool:
    if not fragments or not all(0 <= start < end for start, end in fragments):
        return False
    if len(fragments) == 1:
        return text[slice(*fragments[0])] == quoted
    # Tools differ in what they write between the fragments.
    return all(text[start:end] in quoted for start, end in fragments)
