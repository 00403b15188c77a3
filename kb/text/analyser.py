"""From a document to its mentions and the graphs of the sentences that have one."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress, islice, pairwise

from kb.document import Document, Mention, overlap, position
from kb.linking.linker import Linker
from kb.linking.residues import find_residues
from kb.shipped import ENCODER
from kb.text.collapse import collapse
from kb.text.encoder import Encoder, Reading
from kb.text.gate import Gate
from kb.text.segment import Span, sentence_spans, word_spans
from kb.text.sentence import Parse, Sentence

MAX_WORDS = 300  # in a sentence, counting every hyphen and comma; a longer one is read in pieces
_SUBUNIT_OF = re.compile(r"(?<=\w\d) subunits?(?: of (?:the )?(?=\w)|$)")


@dataclass(frozen=True, slots=True)
class Analysis:
    document: Document
    sentences: tuple[Sentence, ...]
    mentions: tuple[Mention, ...]
    warnings: tuple[str, ...] = ()


class Analyser:
    def __init__(self, linker: Linker | None = None) -> None:
        self.encoder = Encoder(ENCODER)
        self._gate = Gate(ENCODER)
        self._linker = linker or Linker()

    def analyse(self, document: Document, *, every_sentence: bool = False) -> Analysis:
        return self.analyse_all([document], every_sentence=every_sentence)[0]

    def analyse_all(
        self, documents: Sequence[Document], *, every_sentence: bool = False
    ) -> list[Analysis]:
        """Sentences without an entity are left out, unless `every_sentence` is set."""
        encoder, split = self.encoder, [_pieces(document) for document in documents]
        pieces = encoder.prepare([piece for own, _ in split for piece in own])
        owners = [number for number, (own, _) in enumerate(split) for _ in own]
        searched = [i for i, owner in enumerate(owners) if documents[owner].mentions is None]
        likely = list(compress(searched, self._gate([pieces[i] for i in searched])))
        read = encoder.read_promising([pieces[i] for i in likely], self._gate.halfway)
        readings = {i: reading for i, reading in zip(likely, read, strict=True) if reading}
        found: list[list[Mention]] = [[] for _ in documents]
        for i, reading in readings.items():
            for name in encoder.genes(reading):
                found[owners[i]] += _names(documents[owners[i]].text, *name)

        spans = ((words.starts[0], words.end(-1)) for words in pieces)
        placed = [
            self._place(document, names, list(islice(spans, len(own))))
            for document, names, (own, _) in zip(documents, found, split, strict=True)
        ]
        within = [mentions for _, by_sentence in placed for mentions in by_sentence]
        kept = [i for i, mentions in enumerate(within) if mentions or every_sentence]
        unread = [i for i in kept if i not in readings]
        readings.update(zip(unread, encoder.read([pieces[i] for i in unread]), strict=True))

        sentences: list[list[Sentence]] = [[] for _ in documents]
        for i, parse in zip(kept, encoder.parse([readings[i] for i in kept]), strict=True):
            graph = _graph(documents[owners[i]].text, parse, within[i])
            sentences[owners[i]].append(with_states(encoder, graph, readings[i]))
        return [
            Analysis(document, tuple(own), mentions, warnings)
            for document, own, (mentions, _), (_, warnings) in zip(
                documents, sentences, placed, split, strict=True
            )
        ]

    def adopt(self, document: Document, parses: Sequence[Parse]) -> Analysis:
        """Use another parser's trees, and the document's own mentions."""
        text, encoder = document.text, self.encoder
        mentions, within = self._place(document, [], list(map(_span, parses)))
        graphs = [_graph(text, p, here) for p, here in zip(parses, within, strict=True) if here]
        pieces = [word_spans(text, (s.start, s.end), s.parse.starts) for s in graphs]
        sentences = map(
            partial(with_states, encoder),
            graphs,
            encoder.read(encoder.prepare(pieces)),
            strict=True,
        )
        return Analysis(document, tuple(sentences), mentions)

    def _place(
        self, document: Document, found: list[Mention], spans: list[Span]
    ) -> tuple[tuple[Mention, ...], list[list[Mention]]]:
        """The linked mentions and the residues beside them: all, and those of each sentence."""
        text, given = document.text, document.mentions
        names = found if given is None else sorted(given, key=position)
        mentions = self._linker.link(text, names, given=given is not None)
        finds_residues = all(mention.kind != "residue" for mention in mentions)
        starts = [mention.start for mention in mentions]
        within = []
        for start, end in spans:
            here = mentions[bisect_left(starts, start) : bisect_left(starts, end)]
            if here and finds_residues:
                residues = list(_apart(find_residues(text, start, end), here))
                here += residues
                mentions += residues
            within.append(here)
        return tuple(sorted(mentions, key=position)), within


def with_states(encoder: Encoder, sentence: Sentence, reading: Reading) -> Sentence:
    """Where another parser's word is several of the encoder's, the last has its state."""
    words, starts = [token.word for token in sentence.tokens], sentence.parse.starts
    if starts != reading.words.starts:
        ends = [*starts[1:], sentence.end]
        words = [bisect_left(reading.words.starts, ends[word]) - 1 for word in words]
    return replace(sentence, states=encoder.states(reading, words))


def _graph(text: str, parse: Parse, mentions: Sequence[Mention]) -> Sentence:
    start, end = _span(parse)
    return Sentence(start, end, text[start:end], parse, *collapse(parse, mentions))


def _span(parse: Parse) -> Span:
    return parse.starts[0], parse.starts[-1] + len(parse.words[-1])


def _names(text: str, start: int, end: int, kind: str) -> list[Mention]:
    """The gene corpora take "p65 subunit of NF-kB" for one name. We relate its two."""
    joint = _SUBUNIT_OF.search(text, start, end)
    spans = [(start, joint.start()), (joint.end(), end)] if joint else [(start, end)]
    return [Mention(first, last, text[first:last], kind) for first, last in spans if first < last]


def _apart(candidates: Sequence[Mention], others: Sequence[Mention]) -> Iterator[Mention]:
    return (c for c in candidates if not any(overlap(c, o) for o in others))


def _pieces(document: Document) -> tuple[list[tuple[list[str], list[int]]], tuple[str, ...]]:
    """Each sentence's words and their starts, and a warning for each that had to be cut."""
    text = document.text
    given = [position(mention) for mention in document.mentions or ()]
    cuts = sorted({at for span in given for at in span})
    borders = {0, len(text)} | {at for s in document.sections for at in (s.start, s.end)}
    pieces, warnings = [], []
    unbroken = frozenset(at for start, end in given for at in range(start + 1, end))
    for section in pairwise(sorted(borders)):
        for start, end in sentence_spans(text, section, unbroken):
            inner = cuts[bisect_left(cuts, start + 1) : bisect_left(cuts, end)]
            words, starts = word_spans(text, (start, end), inner)
            if len(words) > MAX_WORDS:
                warnings.append(
                    f"the sentence at character {start} has {len(words)} words and symbols, "
                    f"so it was read in pieces of {MAX_WORDS}"
                )
            pieces += [
                (words[at : at + MAX_WORDS], starts[at : at + MAX_WORDS])
                for at in range(0, len(words), MAX_WORDS)
            ]
    return pieces, tuple(warnings)
