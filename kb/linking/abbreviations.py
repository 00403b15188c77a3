"""The abbreviations that a text defines.

Schwartz and Hearst (2003), A simple algorithm for identifying abbreviation definitions in
biomedical text. Pacific Symposium on Biocomputing 8: 451-462.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_BRACKETS = re.compile(r"[(\[]([^()\[\];,]{2,100})(?:[;,][^()\[\]]{0,100})?[)\]]")
_GLOSSARY = re.compile(r", (?<=[A-Z\d], )([a-z][^,;.()]{5,60})(?=[,;.)]|$)")
_CLAUSE_END = re.compile(r".*(?:[.;:] |[\n(\[])", re.DOTALL)
_WORD = re.compile(r"[^\W_]+")
_LAST_WORD = re.compile(r"[^\s(\[]+$")
_LONGEST_SHORT = 12
_REACH = 150  # characters before the bracket


class Abbreviation(NamedTuple):
    short: str
    long: str
    long_start: int


def find_abbreviations(text: str) -> list[Abbreviation]:
    """From "long form (SHORT)", "SHORT (long form)" and "SHORT, long form"."""
    return [*_in_brackets(text), *_in_glossaries(text)]


def _in_brackets(text: str) -> Iterator[Abbreviation]:
    for match in _BRACKETS.finditer(text):
        inside, at = match[1], match.start()
        if not text[at - 1 : at].isspace():
            continue
        if _is_short(inside):
            start = max(0, at - _REACH)
            if clause := _CLAUSE_END.match(text, start, at):
                start = clause.end()
            before = text[start:at].rstrip()
            if long := _long_form(inside, before):
                yield Abbreviation(inside, long, start + len(before) - len(long))
        elif " " in inside and (short := _short_before(text, at - 1)):
            found = Abbreviation(short, inside, match.start(1))
            if _long_form(short, inside) == inside:
                yield found


def _in_glossaries(text: str) -> Iterator[Abbreviation]:
    # A comma is weak evidence, so the letters must be the initials and no others.
    for match in _GLOSSARY.finditer(text):
        short = _short_before(text, match.start())
        if short and short.lower() == "".join(word[0] for word in _WORD.findall(match[1])):
            yield Abbreviation(short, match[1], match.start(1))


def _short_before(text: str, end: int) -> str | None:
    word = _LAST_WORD.search(text[max(0, end - _LONGEST_SHORT - 1) : end])
    return word[0] if word and _is_short(word[0]) else None


def _is_short(text: str) -> bool:
    return (
        2 <= len(text) <= _LONGEST_SHORT
        and text[0].isalpha()
        and text.count(" ") < 2
        and "=" not in text
        and not (text.islower() and " " in text)
    )


def _long_form(short: str, before: str) -> str | None:
    """The shortest end of `before` that holds the letters in order, the first starting a word."""
    letters = [c for c in short.lower() if c.isalnum()]
    lower = before.lower()
    if len(lower) != len(before):
        return None
    at = len(lower)
    for letter in reversed(letters[1:]):
        if (at := lower.rfind(letter, 0, at)) < 0:
            return None
    while (at := lower.rfind(letters[0], 0, at)) > 0 and lower[at - 1].isalnum():
        pass
    if at < 0:
        return None
    long = before[before.rfind(" ", 0, at) + 1 :]
    is_short_enough = long.count(" ") < min(len(letters) + 5, 2 * len(letters))
    return (
        long if is_short_enough and len(long) > len(short) and short not in long.split() else None
    )
