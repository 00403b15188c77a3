"""BioC XML, with offsets in characters. An event is a relation with its trigger and arguments."""

import re
from collections.abc import Iterable
from typing import BinaryIO

from lxml import etree
from lxml.builder import E

from kb.corpus.annotations import TextSpan
from kb.corpus.convert import to_annotations
from kb.corpus.entities import covered_text
from kb.document import Mention, Section
from kb.results import EQUIVALENCE, Extraction
from loaders.formats.xml import Element
from loaders.output.pubtator import identifier, mention_type

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write(extractions: Iterable[Extraction], file: BinaryIO) -> None:
    with etree.xmlfile(file, encoding="utf-8") as xml:
        xml.write_declaration()
        xml.write_doctype('<!DOCTYPE collection SYSTEM "BioC.dtd">')
        with xml.element("collection"):
            xml.write(E.source("Evigraph"), E.date(), E.key(), pretty_print=True)
            for extraction in extractions:
                xml.write(_document(extraction), pretty_print=True)
    file.write(b"\n")


def _legal(text: str) -> str:
    return _NOT_XML.sub(" ", text)


def _infons(**values: object) -> list[Element]:
    return [E.infon(_legal(str(v)), key=key) for key, v in values.items() if v not in (None, "")]


def _document(extraction: Extraction) -> Element:
    document, annotations = extraction.document, to_annotations(extraction)
    text = _legal(document.text)
    mentions = {(m.start, m.end): m for m in extraction.mentions}
    triggers = {event.trigger for event in annotations.events.values()}
    spans = sorted(annotations.spans.items(), key=lambda item: item[1].start, reverse=True)
    element = E.document(
        E.id(_legal(document.id)),
        *_infons(doi=document.doi, year=document.year, retracted=document.retracted or None),
    )
    for section in document.sections or [Section("text", 0, len(text))]:
        label, start, end = section.label, section.start, section.end
        passage = E.passage(*_infons(type=label), E.offset(str(start)), E.text(text[start:end]))
        while spans and spans[-1][1].start < end:
            id, span = spans.pop()
            mention = None if id in triggers else mentions.get((span.start, span.end))
            passage.append(_annotation(id, span, mention, text))
        element.append(passage)
    for event, (id, line) in zip(extraction.events, annotations.events.items(), strict=True):
        infons = _infons(
            type=event.type,
            confidence=round(event.confidence, 4),
            negated=str(event.negated).lower(),
            speculated=str(event.speculated).lower(),
            rule=event.matches[0].rule,
        )
        element.append(_relation(id, infons, [("Trigger", line.trigger), *line.arguments]))
    links = [(r.type, [("Arg1", r.subject), ("Arg2", r.object)]) for r in annotations.relations]
    links += [(EQUIVALENCE, [("Name", id) for id in ids]) for ids in annotations.equivalences]
    for number, (relation_type, nodes) in enumerate(links, 1):
        element.append(_relation(f"R{number}", _infons(type=relation_type), nodes))
    return element


def _annotation(id: str, span: TextSpan, mention: Mention | None, text: str) -> Element:
    if mention:
        infons = _infons(type=mention_type(mention), identifier=identifier(mention))
    else:
        infons = _infons(type=span.type)
    locations = (
        E.location(offset=str(start), length=str(end - start))
        for start, end in span.fragments or [(span.start, span.end)]
    )
    return E.annotation(*infons, *locations, E.text(covered_text(span, text)), id=id)


def _relation(id: str, infons: list[Element], nodes: list[tuple[str, str]]) -> Element:
    return E.relation(*infons, *(E.node(refid=refid, role=role) for role, refid in nodes), id=id)
