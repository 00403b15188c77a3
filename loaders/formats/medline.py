"""The MEDLINE format, which PubMed calls "PubMed" and saves as .nbib."""

import re
from collections.abc import Iterator

from kb.document import Document
from kb.errors import InputError
from loaders.formats.pubmed import NO_TITLE, RETRACTED
from loaders.formats.tagged import Fields, records
from loaders.records import (
    Article,
    Record,
    attempt,
    first_year,
    join_sections,
    require_pmid,
    revision_date,
)
from loaders.stream import Stream

_TAGGED = re.compile(r"(?=.{4}-)([A-Z]{2,4}) *-(?: |$|(?=\r))(.*)")
_CITED = re.compile(r"PMID: ([0-9]+)")


def read(stream: Stream, name: str) -> Iterator[Record]:
    for fields in records(stream.text(), _TAGGED, single={"PMID", "TI", "OWN"}):
        yield attempt(fields.place, _article, fields)


def _article(fields: Fields) -> Article:
    if not fields.first("PMID"):
        raise InputError('the record has no PMID. Export again with the format "PubMed".')
    title = next((t for t in fields.all("TI", "TT", "BTI") if t not in NO_TITLE), "")
    languages = fields.all("OABL")
    english = (
        abstract
        for at, abstract in enumerate(fields.all("OAB"))
        if languages[at : at + 1] in ([], ["eng"])
    )
    abstract = " ".join(fields.all("AB")) or next(english, "")
    text, sections = join_sections([("title", title), ("abstract", abstract)])
    dois = (id.removesuffix(" [doi]") for id in fields.all("LID", "AID") if id.endswith(" [doi]"))
    revised = fields.first("LR")
    document = Document(
        id="",
        text=text,
        title=title,
        sections=sections,
        pmid=require_pmid(fields.first("PMID")),
        doi=next(dois, None),
        year=first_year(fields.first("DP")),
        journal=fields.first("JT", "BTI") or None,
        authors=tuple(fields.all("AU", "CN")),
        mesh=tuple(heading.partition("/")[0].lstrip("*") for heading in fields.all("MH")),
        publication_types=tuple(fields.all("PT")),
        retracted=RETRACTED in fields.all("PT") or bool(fields.first("RIN")),
    )
    return Article(
        document,
        revised=revision_date(revised),
        retracts=tuple(_CITED.findall(" ".join(fields.all("ROF")))),
    )
