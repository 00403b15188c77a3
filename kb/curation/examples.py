"""A sentence that a user has marked: [a part], [Role: a part] and {a word that must be there}."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from kb.document import Document, Mention, overlap
from kb.errors import InputError
from kb.linking.residues import find_residues
from kb.rules.induction import induce
from kb.rules.labels import STEM
from kb.rules.rule import MAX_NODES, Rule, RuleNode
from kb.text.analyser import Analyser
from kb.text.sentence import Sentence

MAX_CHARACTERS = 2000
_MARK = re.compile(r"\[([^][{}]*)\]|\{([^][{}]*)\}")
_ROLE = re.compile(r"\s*([A-Za-z+]+)\s*:(.*)", re.DOTALL)
_DENIALS = frozenset({"not", "no", "never", "neither", "nor"})


class Part(NamedTuple):
    role: str
    text: str
    token: int


class _Span(NamedTuple):
    role: str | None  # None for braces
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Example:
    sentence: Sentence
    parts: list[Part]
    required: list[int]  # the tokens in braces

    @property
    def root(self) -> int:
        """The token at the top of the parse."""
        governed = {edge.dependent for edge in self.sentence.edges}
        return min(set(range(len(self.sentence.tokens))) - governed, default=0)

    def denials(self) -> list[int]:
        return [i for i, token in enumerate(self.sentence.tokens) if token.text.lower() in _DENIALS]

    def rule(
        self,
        nodes: Mapping[int, RuleNode],
        task: str,
        type: str,
        *,
        words: Iterable[int] = (),
        criterion: str = STEM,
    ) -> Rule:
        """The paths from the first of `nodes` to the others, to `words` and to those in braces."""
        inner = {t: RuleNode("", "") for t in (*words, *self.required) if t not in nodes}
        marked = [*nodes.items(), *inner.items()]
        rules = induce(self.sentence, marked, task, type, criterion)
        if (rule := min(rules, key=lambda rule: len(rule.nodes), default=None)) is None:
            raise InputError(
                f"The marked words are not connected by {MAX_NODES} words or fewer, which is the "
                "most that a rule can have. Give a shorter example."
            )
        return rule

    def left_out(self, rule: Rule) -> list[str]:
        labels = {node.label for node in rule.nodes}
        return [t.text for t in self.sentence.tokens if not t.mention and t.label not in labels]


def read_example(marked: str, *, is_name: Callable[[str, str], bool] | None = None) -> Example:
    """With `is_name`, each part has a role, and it says by role and text whether one is a name.

    It is asked only about text that was not recognised as one. Without it, every part is a name.
    """
    text, spans = _unmarked(marked, roles=is_name is not None)
    found = _analyser().analyse(Document("", text)).mentions
    found = (*(m for m in found if m.kind != "residue"), *find_residues(text, 0, len(text)))
    names = [m for m in found if not any(overlap(m, span) for span in spans)]
    for span in spans:
        known = next((m.kind for m in found if overlap(m, span)), None)
        quoted = text[span.start : span.end]
        if span.role is None or span.role.startswith("Trigger"):
            names += [m for m in found if overlap(m, span) and span.role is None]
        elif known or not is_name or is_name(span.role, quoted):
            names.append(Mention(span.start, span.end, quoted, known or "gene"))
    given = tuple(Mention(m.start, m.end, m.text, m.kind) for m in dict.fromkeys(names))
    sentences = (
        _analyser().analyse(Document("", text, mentions=given), every_sentence=True).sentences
    )
    if len(sentences) != 1:
        raise InputError(f"An example is one sentence, and this has {len(sentences)}.")
    [sentence] = sentences
    parts = [
        Part(span.role, text[span.start : span.end], _head(sentence, span))
        for span in spans
        if span.role is not None
    ]
    if len({part.token for part in parts}) < len(parts):
        raise InputError("Two of the marked parts are the same word.")
    braced = [span for span in spans if span.role is None]
    return Example(sentence, parts, [t for span in braced for t in _tokens(sentence, span)])


@cache
def _analyser() -> Analyser:
    return Analyser()


def _unmarked(marked: str, *, roles: bool) -> tuple[str, list[_Span]]:
    if len(marked) > MAX_CHARACTERS:
        raise InputError(f"An example may have {MAX_CHARACTERS:,} characters at most.")
    if re.search(r"[][{}]", _MARK.sub("", marked)):
        raise InputError(
            "A bracket or a brace of the example has no partner, or is inside another."
        )
    text, spans, at = "", [], 0
    for mark in _MARK.finditer(marked):
        role, inside = (None, mark[2]) if mark[1] is None else ("", mark[1])
        if roles and role is not None:
            if not (named := _ROLE.fullmatch(inside)):
                raise InputError(f'{mark[0]} has no role. Write it like "[Theme: {inside}]".')
            role, inside = named.groups()
            role = "+".join(name[:1].upper() + name[1:] for name in role.split("+"))
        if not (inside := inside.strip()):
            raise InputError(f"{mark[0]} is empty. Put a name or a word in it.")
        text, at = text + marked[at : mark.start()] + inside, mark.end()
        spans.append(_Span(role, len(text) - len(inside), len(text)))
    if not any(span.role is not None for span in spans):
        like = (
            "[Theme: TRAF2] [Trigger: encircles] [Theme: CD40]" if roles else "[TRAF2] binds [CD40]"
        )
        raise InputError(f'Nothing is in brackets. Mark the example like "{like}".')
    text += marked[at:].rstrip()
    return text + "." * (text[-1] not in ".?!"), spans  # the parser learned from whole sentences


def _tokens(sentence: Sentence, span: _Span) -> list[int]:
    inside = [i for i, t in enumerate(sentence.tokens) if overlap(t, span)]
    if not inside:
        quoted = sentence.quote(span.start, span.end)
        raise InputError(
            f"The parser takes {quoted!r} for a function word here, and a rule has only content "
            "words. Mark another word, or give a fuller sentence."
        )
    return inside


def _head(sentence: Sentence, span: _Span) -> int:
    inside = _tokens(sentence, span)
    governed = {edge.dependent for edge in sentence.edges if edge.head in inside}
    return max(set(inside) - governed, default=inside[-1])
