"""BioC, in XML or JSON. XML is first put into the shape of the JSON."""

from collections.abc import Iterator
from typing import Any

from kb.document import Document
from kb.errors import InputError
from loaders.formats.bioc_offsets import Annotation, Passage, lay_out
from loaders.formats.json_items import json_items
from loaders.formats.xml import Element, Fragment, XmlFile
from loaders.records import Article, Record, as_pmid, attempt, first_year, whole_number
from loaders.stream import Stream

_LINKS = ("identifier", "Identifier", "NCBI Gene", "NCBI Gene identifier", "cui", "MESH")
_NOT_PROSE = {"REF", "TABLE", "FIG"}  # PubMed Central's `section_type`

Json = dict[str, Any]


def read_xml(stream: Stream, name: str) -> Iterator[Record]:
    file = XmlFile(stream, stream.head)
    for fragment in file.fragments(["document"]):
        yield attempt(f"line {fragment.line}", _from_xml, file, fragment)


def read_json(stream: Stream, name: str, *, path: str) -> Iterator[Record]:
    for number, document in enumerate(json_items(stream, path), 1):
        yield attempt(f"document {number}", _from_json, document)


def _from_xml(file: XmlFile, fragment: Fragment) -> Article:
    return _article(_as_json(file.parse(fragment)))


def _as_json(element: Element) -> Json:
    shaped: Json = {"infons": {}, **dict(element.items())}
    for child in element.iterchildren("infon"):
        shaped["infons"][child.get("key")] = child.text or ""
    for child in element.iterchildren("id", "offset", "text"):
        shaped[str(child.tag)] = child.text or ""
    for tag in ("passage", "sentence", "annotation", "location"):
        shaped[f"{tag}s"] = [_as_json(child) for child in element.iterchildren(tag)]
    return shaped


def _from_json(document: Json) -> Article:
    try:
        return _article(document)
    except AttributeError, KeyError, TypeError:
        raise InputError("this is no BioC document: a field has the wrong type.") from None


def _article(source: Json) -> Article:
    passages = source.get("passages") or []
    infons = {
        **(passages[0].get("infons") or {} if passages else {}),
        **(source.get("infons") or {}),
    }
    text, sections, mentions, flaws = lay_out(list(map(_passage, passages)), _annotations(source))
    name = str(source.get("id") or "").strip()
    pmc = as_pmid(str(infons.get("article-id_pmc") or "").removeprefix("PMC"))
    if name.startswith("PMC"):
        pmc = as_pmid(name.removeprefix("PMC"))
    pmid = as_pmid(str(source.get("pmid") or infons.get("article-id_pmid") or ""))
    if not pmid and as_pmid(name) != pmc:  # full text is filed under its PMC number
        pmid = as_pmid(name)
    titles = (text[s.start : s.end] for s in sections[:1] if s.label.lower() in ("title", "front"))
    document = Document(
        id=f"PMC{pmc}" if pmc else "",
        name="" if pmid or pmc else name,
        text=text,
        title=next(titles, "").strip(),
        sections=sections,
        mentions=mentions or None,
        pmid=pmid,
        doi=str(infons.get("article-id_doi") or "") or None,
        year=first_year(str(infons.get("year") or "")),
    )
    return Article(document, flaws=flaws)


def _passage(passage: Json) -> Passage:
    infons = passage.get("infons") or {}
    parts = [passage] if passage.get("text") else passage.get("sentences") or []
    pieces = [(whole_number(p.get("offset"), "an offset"), p.get("text") or "") for p in parts]
    sentences = passage.get("sentences") or []
    return Passage(
        str(infons.get("type") or "text"),
        pieces,
        [annotation for part in (passage, *sentences) for annotation in _annotations(part)],
        prose=infons.get("section_type") not in _NOT_PROSE,
    )


def _annotations(owner: Json) -> list[Annotation]:
    annotations = []
    for annotation in owner.get("annotations") or []:
        infons = annotation.get("infons") or {}
        spans = []
        for location in annotation.get("locations") or []:
            start = whole_number(location.get("offset"), "an offset")
            spans.append((start, start + whole_number(location.get("length"), "a length")))
        links = (str(infons[key]) for key in _LINKS if infons.get(key) not in (None, "", "-"))
        annotations.append(
            Annotation(
                str(annotation.get("id", "")),
                str(infons.get("type") or "Entity"),
                str(annotation.get("text") or ""),
                sorted(spans),
                next(links, None),
            )
        )
    return annotations
