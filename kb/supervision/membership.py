"""Member-Collection examples: the wording must state the membership, and a table must allow it.

The wordings are those of Hearst (1992), Automatic acquisition of hyponyms from large text corpora.
"""

import re
from collections.abc import Iterator, Set

from kb.document import GENE_KINDS, Mention
from kb.linking.linker import Linker
from kb.linking.senses import GENERIC
from kb.supervision.examples import Example, mentions_in
from kb.text.sentence import Sentence

RELATION = "Member-Collection"
CUE = re.compile(
    r"\b(?:members?|belong\w*|such as|including|e\.g\.|namely|and other|(?:super|sub)?family)\b"
)

# In a sentence's outline, <3> stands for its fourth name: g is a gene, c a class, f either.
_NAME = r"<\d+[gf]>(?: \(<\d+[gf]>\))?"
_MEMBERS = rf"(?P<members>{_NAME}(?:(?:, |,? and |,? or |/){_NAME})*)"
_WORDS = (
    r"(?:(?!(?:of|in|to|for|by|with|on|that|which|and|or|as|is|are|from)\b)(?:[\w-]|<\d+.>)+[ -])"
)
_CLASS = r"(?P<class><\d+[cf]>)(?: \([^()]{1,12}\))?"
_FAMILY = r"(?P<class><\d+.>)(?: \([^()]{1,12}\))?(?: gene| protein)? (?:super|sub)?family"
_CLASS_AFTER = rf"(?:{_WORDS}{{0,4}}?(?:super|sub)?family of )?{_WORDS}{{0,4}}?{_CLASS}"
_IS = r"(?:,| \(|,? (?:which )?(?:is|are)) ?"
_MEMBER_OF = rf"(?:{_IS}{_WORDS}{{0,3}}members? of|(?:,? which)? belong(?:s|ing)? to) "
_EXAMPLES = r"(?:,? \(?(?:such as|including|namely|like|particularly|especially|e\.g\.,?) )"
_ENDS = r"(?=[,.;)]| (?:that|which|with|in|[a-z]+ed)\b)"
_WORDINGS = [
    re.compile(pattern)
    for pattern in (
        rf"{_MEMBERS}{_MEMBER_OF}{_WORDS}{{0,4}}?{_FAMILY}",
        rf"{_MEMBERS}{_MEMBER_OF}{_CLASS_AFTER}(?![ -]<)",
        rf"{_FAMILY}(?: members?| proteins?|(?={_EXAMPLES}))(?:{_EXAMPLES}|,? \(?){_MEMBERS}",
        rf"members? of {_WORDS}{{0,3}}?{_FAMILY}(?:,| \() ?{_MEMBERS}(?=[,.)])",
        rf"{_CLASS}(?: members?)?{_EXAMPLES}(?:the )?{_MEMBERS}",
        rf"{_MEMBERS},? (?:and|or) other {_WORDS}{{0,2}}?{_CLASS}(?![ -]<)",
        rf"{_MEMBERS}{_IS}an? {_WORDS}{{0,3}}?{_CLASS}{_ENDS}",
        rf"(?P<class><\d+c>) {_MEMBERS}(?![-\w])",
        rf"(?P<class><\d+c>) \((?=<\d+.>(?:,| and)){_MEMBERS}\)",
    )
]
_PLACE = re.compile(r"<(\d+).>")
_LONGEST_CLASS = 4  # words


def membership(sentence: Sentence, classes: Set[str], linker: Linker) -> Example | None:
    """`classes` are terms for groups of proteins, in lower case. None means doubt."""
    mentions = mentions_in(sentence)
    genes = [mention for mention in mentions if mention.kind in GENE_KINDS]
    names = sorted([*genes, *_terms(sentence, classes, mentions)], key=lambda name: name.start)
    outline = _outline(sentence, names)
    pairs = [
        (names[int(member)], names[int(match["class"][1:-2])])
        for wording in _WORDINGS
        for match in wording.finditer(outline)
        for member in _PLACE.findall(match["members"])
    ]
    pairs = list(dict.fromkeys(pairs))
    if not pairs:
        has_both = len(names) > 1 and re.search(r"\d[cf]>", outline)
        return Example(mentions, []) if has_both and not CUE.search(sentence.text) else None
    return None if any(_is_refuted(*pair, linker) for pair in pairs) else Example(mentions, pairs)


def _terms(sentence: Sentence, classes: Set[str], mentions: list[Mention]) -> Iterator[Mention]:
    """From the right, so that a term takes its modifiers with it."""
    words, starts = sentence.parse.words, sentence.parse.starts
    free = [not any(m.start <= start < m.end for m in mentions) for start in starts]
    for last in reversed(range(len(words))):
        for first in range(max(0, last + 1 - _LONGEST_CLASS), last + 1):
            start, end = starts[first], starts[last] + len(words[last])
            text = sentence.quote(start, end)
            if text.lower() in classes and all(free[first : last + 1]):
                free[first : last + 1] = [False] * (last + 1 - first)
                yield Mention(start, end, text, "term")


def _outline(sentence: Sentence, names: list[Mention]) -> str:
    outline, done = "", 0
    for number, name in enumerate(names):
        is_class = name.kind == "term" or name.links[0].method == GENERIC
        is_plural = name.kind != "gene" and name.text.endswith("s")
        mark = "c" if is_class or is_plural else "g" if name.kind == "gene" else "f"
        outline += sentence.text[done : name.start - sentence.start].replace("<", " ")
        outline += f"<{number}{mark}>"
        done = name.end - sentence.start
    return outline + sentence.text[done:].replace("<", " ")


def _is_refuted(member: Mention, collection: Mention, linker: Linker) -> bool:
    """FamPlex lists the collection's members, and this linked gene is not among them."""
    listed = {e for link in collection.links for e in linker.members(link.entity)}
    is_linked = not member.links[0].entity.id.startswith("name:")
    return bool(listed) and is_linked and listed.isdisjoint(link.entity for link in member.links)
