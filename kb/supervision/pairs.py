"""Examples of a new relation: the sentences that name both sides of a known pair."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import permutations, product
from pathlib import Path

from kb.corpus.annotations import Annotations
from kb.document import Document, Mention, overlap
from kb.errors import InputError
from kb.linking.linker import Linker
from kb.linking.spelling import key
from kb.supervision.examples import Example, annotate, mentions_in
from kb.table import read_pairs
from kb.text.analyser import Analyser
from kb.text.sentence import Sentence

_TYPE_NAME = re.compile(r"[A-Za-z][\w-]{0,63}", re.ASCII)
_LONGEST_TERM = 8  # words and symbols


def from_known_pairs(
    documents: Iterable[Document],
    table: Path,
    relation: str,
    linker: Linker | None = None,
    *,
    unordered: bool = False,
) -> list[Annotations]:
    """Every other pair in a sentence that names something in the table is a negative example."""
    if not _TYPE_NAME.fullmatch(relation):
        raise InputError(
            f"{relation!r} cannot name a relation. Use letters, digits, - and _, as in Cleaves."
        )
    linker = linker or Linker()
    known, analyser = _KnownPairs(table, linker, unordered=unordered), Analyser(linker)
    corpus = []
    for document in documents:
        sentences = analyser.analyse(document).sentences
        if examples := [example for s in sentences if (example := known.example(s))]:
            annotations = annotate(document, relation, examples)
            corpus.append(replace(annotations, unordered=frozenset([relation] * unordered)))
    if not known.seen:
        raise InputError(
            f"{table}: no sentence of the texts names both sides of a pair. Put the names in the"
            " first two columns, or head their columns 'subject' and 'object'."
        )
    logging.getLogger("evigraph").info(
        "%s: %d of its %d rows are named together in a sentence.",
        table,
        len(known.seen),
        known.size,
    )
    return corpus


class _KnownPairs:
    def __init__(self, table: Path, linker: Linker, *, unordered: bool) -> None:
        rows = read_pairs(table)
        resolved = {name: linker.resolve(name, suggest=False) for row in rows for name in row}
        # A name stands for its spelling, and for each entity that it can mean.
        senses = {n: {key(n), *(e.id for e in r.candidates)} for n, r in resolved.items()}
        self._terms = {key(name) for name, found in resolved.items() if not found.candidates}
        self._names = set().union(*senses.values())
        self._rows: dict[tuple[str, str], set[int]] = defaultdict(set)
        for number, (first, second) in enumerate(rows):
            for pair in product(senses[first], senses[second]):
                self._rows[pair].add(number)
        self._unordered = unordered
        self.size = len(rows)
        self.seen: set[int] = set()

    def example(self, sentence: Sentence) -> Example | None:
        mentions = mentions_in(sentence)
        senses = {
            m: self._names.intersection([key(m.text), *(link.entity.id for link in m.links)])
            for m in (*mentions, *self._terms_in(sentence, mentions))
        }
        listed = [mention for mention, ids in senses.items() if ids]
        pairs = []
        for first, second in permutations(listed, 2):
            ids = product(senses[first], senses[second])
            if rows := {row for pair in ids for row in self._rows.get(pair, ())}:
                self.seen |= rows
                is_swapped = self._unordered and second.start < first.start
                pairs.append((second, first) if is_swapped else (first, second))
        return Example(mentions, pairs) if listed else None

    def _terms_in(self, sentence: Sentence, mentions: list[Mention]) -> Iterator[Mention]:
        """Names in the table that are no gene, such as drugs. The longest wins."""
        words, starts = sentence.parse.words, sentence.parse.starts
        done = 0
        for first, start in enumerate(starts if self._terms else ()):
            for last in reversed(range(first, min(first + _LONGEST_TERM, len(words)))):
                end = starts[last] + len(words[last])
                if start < done or not (words[first].isalnum() and words[last].isalnum()):
                    continue
                text = sentence.quote(start, end)
                if key(text) in self._terms:
                    term = Mention(start, end, text, "term")
                    if not any(overlap(term, other) for other in mentions):
                        done = end
                        yield term
