"""Stored sentences, decided again. Their parses, mentions and links are taken as they are."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from kb.curation.reading import Difference, says
from kb.document import Document, Entity, Link, Mention, Residue, position
from kb.extractor import Extractor
from kb.linking.residues import find_residues
from kb.results import Event, Extraction, Relation
from kb.settings import Settings
from kb.shipped import ENCODER
from kb.store.documents import stored_documents
from kb.store.graph import Graph, Row
from kb.store.sentences import to_sentence
from kb.text.analyser import Analysis, with_states
from kb.text.collapse import mention_label
from kb.text.encoder import Encoder
from kb.text.sentence import Sentence


@dataclass(frozen=True, slots=True)
class Revision:
    extraction: Extraction  # of an article's chosen sentences
    gained: list[Difference]
    lost: list[Difference]


class Rereader:
    def __init__(self, graph: Graph, settings: Settings) -> None:
        self._graph, self._extractor, self._encoder = graph, Extractor(settings), Encoder(ENCODER)

    def __call__(self, keys: Sequence[str]) -> list[Revision]:
        """One revision for each article that has some of these sentences."""
        rows, analyses = defaultdict(list), []
        for row in self._graph.read("curation/sentences", keys=list(keys)):
            rows[row["article"]].append(row)
        documents, encoder = stored_documents(self._graph, rows), self._encoder
        stored = [_sentence(row, document) for document in documents for row in rows[document.id]]
        readings = encoder.read(encoder.prepare([sentence.parse[:2] for sentence in stored]))
        ready = map(partial(with_states, encoder), stored, readings, strict=True)
        for document in documents:
            sentences = tuple(islice(ready, len(rows[document.id])))
            mentions = tuple(t.mention for s in sentences for t in s.tokens if t.mention)
            analyses.append(Analysis(document, sentences, mentions))
        return [_revision(e, rows[e.document.id]) for e in self._extractor.interpret(analyses)]


def _sentence(row: Row, document: Document) -> Sentence:
    sentence = to_sentence(row["sentence"])
    mentions = {
        (mention.start, mention.end, mention_label(mention.kind)): mention
        for mention in _mentions(row["mentions"], document, sentence)
    }
    tokens = [t._replace(mention=mentions.get((t.start, t.end, t.label))) for t in sentence.tokens]
    return replace(sentence, tokens=tokens)


def _mentions(rows: list[Row], document: Document, sentence: Sentence) -> Iterator[Mention]:
    """What a residue's mention names is not stored until it has an owner, so it is read again."""
    given = any(mention.kind == "residue" for mention in document.mentions or ())
    for row in rows:
        start, end, kind = row["start"], row["end"], row["kind"]
        residues: tuple[Residue, ...] = ()
        if kind == "residue":
            scope = (start, end) if given else (sentence.start, sentence.end)
            found = find_residues(document.text, *scope)
            named = [m for m in found if given or position(m) == (start, end)]
            residues = tuple(residue for mention in named for residue in mention.residues)
        links = tuple(
            Link(Entity(**entity | {"kind": entity["kind"] or kind}), method)
            for entity, method in row["links"]
        )
        yield Mention(start, end, row["text"], kind, links=links, residues=residues)


def _revision(extraction: Extraction, rows: list[Row]) -> Revision:
    article = extraction.document.id
    before = {
        id: Difference(id, says(type, trigger, arguments), article, row["sentence"]["text"])
        for row in rows
        for id, type, trigger, arguments in row["results"]
    }
    results: list[Event | Relation] = [*extraction.events, *extraction.relations]
    after = {
        r.id: Difference(r.id, _says(r), article, extraction.sentences[r.sentence].text)
        for r in results
    }
    gained = [said for id, said in after.items() if id not in before]
    return Revision(extraction, gained, [said for id, said in before.items() if id not in after])


def _says(result: Event | Relation) -> str:
    if isinstance(result, Relation):
        ends = [("Subject", result.subject.text), ("Object", result.object.text)]
        return says(result.type, None, ends)
    arguments = [
        (a.role, a.filler.trigger.text if isinstance(a.filler, Event) else a.filler.text)
        for a in result.arguments
    ]
    return says(result.type, result.trigger.text, arguments)
