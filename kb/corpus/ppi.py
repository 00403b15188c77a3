"""Read the unified XML of protein interaction corpora (Pyysalo et al. 2008)."""

import re
from pathlib import Path

from lxml import etree

from kb.corpus.annotations import Annotations, RelationLine, TextSpan
from kb.corpus.entities import covered_text, given_mentions, span_over
from kb.document import Document, Section
from kb.errors import InputError
from kb.results import INTERACTION


def read_ppi(path: Path) -> list[Annotations]:
    """One result for each document. Its text is its sentences, with a space between them."""
    try:
        root = etree.fromstring(path.read_bytes(), etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError as error:
        raise InputError(
            f"{path}, line {error.lineno}: not well-formed XML: {error.msg}."
        ) from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error
    if root.tag != "corpus" or root.find("document") is None:
        raise InputError(
            f"{path}: found <{root.tag}>, but the unified PPI XML is a <corpus> of <document>s."
        )
    return [_document(path, element) for element in root.iterfind("document")]


def _document(path: Path, element: etree._Element) -> Annotations:
    sentences = element.findall("sentence")
    text = " ".join(_attribute(path, sentence, "text") for sentence in sentences)
    sections: list[Section] = []
    spans: dict[str, TextSpan] = {}
    span_ids: dict[str, str] = {}
    for sentence in sentences:
        start = sections[-1].end + 1 if sections else 0
        sections.append(Section("sentence", start, start + len(sentence.get("text"))))
        for entity in sentence.iterfind("entity"):
            span_id = span_ids[_attribute(path, entity, "id")] = f"T{len(spans) + 1}"
            spans[span_id] = _span(path, entity, text, sections[-1])
    relations = []
    for pair in element.iter("interaction", "pair"):
        ends = [_attribute(path, pair, end) for end in ("e1", "e2")]
        if unknown := [end for end in ends if end not in span_ids]:
            raise _error(path, pair, f"the document has no entity {unknown[0]}.")
        if pair.get("interaction", "true").lower() == "true":
            in_order = sorted((span_ids[end] for end in ends), key=lambda end: spans[end].start)
            relations.append(RelationLine(INTERACTION, *in_order))
    name = _attribute(path, element, "id")
    document = Document(name, text, sections=tuple(sections), mentions=given_mentions(spans, text))
    return Annotations(document, spans, relations=relations, unordered=frozenset({INTERACTION}))


def _span(path: Path, entity: etree._Element, text: str, sentence: Section) -> TextSpan:
    written = _attribute(path, entity, "charOffset")
    offsets = [(int(a), int(b)) for a, b in re.findall(r"(\d{1,12})-(\d{1,12})", written)]
    for extra in (0, 1) if offsets else ():  # the first release of the format includes the end
        fragments = [(sentence.start + a, sentence.start + b + extra) for a, b in offsets]
        span = span_over("Protein", fragments)
        found = covered_text(span, text)
        if span.start < span.end <= sentence.end and entity.get("text", found) == found:
            return span
    raise _error(path, entity, f"the sentence does not have {entity.get('text')!r} at {written}.")


def _attribute(path: Path, element: etree._Element, name: str) -> str:
    if name not in element.attrib:
        raise _error(path, element, f'the attribute "{name}" is missing.')
    return str(element.attrib[name])


def _error(path: Path, element: etree._Element, cause: str) -> InputError:
    place = f"{element.tag} {element.get('id', '')}".strip()
    return InputError(f"{path}, line {element.sourceline}, {place}: {cause}")
