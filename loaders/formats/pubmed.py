"""PubMed XML: NLM's baseline and update files, EFetch replies, and the layout before 2017."""

from collections.abc import Iterator

from lxml.etree import XPath

from kb.document import Document
from kb.errors import InputError
from loaders.formats.xml import Element, Fragment, XmlFile, flatten
from loaders.records import (
    Article,
    Deletion,
    Problem,
    Record,
    attempt,
    first_year,
    join_sections,
    one_line,
    require_pmid,
    revision_date,
    whole_number,
)
from loaders.stream import Stream

RETRACTED = "Retracted Publication"
NO_TITLE = {"", "[Not Available].", "[Not Available]"}

_DELETIONS = ("DeleteCitation", "DeleteDocument")


def _path(*paths: str) -> XPath:
    """Exact paths only, since reference lists and comments hold the ids of other papers."""
    return XPath("|".join(paths), smart_strings=False, regexp=False)


# A book's fields stand directly in its record, and a journal article's in <Article>.
_TITLE = _path("Article/ArticleTitle", "ArticleTitle")
_VERNACULAR_TITLE = _path("Article/VernacularTitle", "VernacularTitle")
_ABSTRACT = _path("Article/Abstract/AbstractText", "Abstract/AbstractText")
_OTHER_ABSTRACT = _path("OtherAbstract[not(@Language) or @Language='eng'][1]/AbstractText")
_DATE = _path("Article/Journal/JournalIssue/PubDate/*/text()", "Book/PubDate/*/text()")
_JOURNAL = _path("Article/Journal/Title", "Book/BookTitle")
_AUTHORS = _path(
    "Article/AuthorList/Author[not(@ValidYN='N')]",
    "AuthorList[not(@Type='editors')]/Author[not(@ValidYN='N')]",
)
_MESH = _path("MeshHeadingList/MeshHeading/DescriptorName/text()")
_TYPES = _path("Article/PublicationTypeList/PublicationType/text()", "PublicationType/text()")
_DOI = _path(
    "Article/ELocationID[@EIdType='doi'][not(@ValidYN='N')]/text()",
    "../PubmedData/ArticleIdList/ArticleId[@IdType='doi']/text()",
    "ArticleIdList/ArticleId[@IdType='doi']/text()",
)
_RETRACTION = _path(
    "Article/PublicationTypeList/PublicationType[@UI='D016441']",
    "CommentsCorrectionsList/CommentsCorrections[@RefType='RetractionIn']",
)
_RETRACTS = _path("CommentsCorrectionsList/*[@RefType='RetractionOf']/PMID/text()")
_REVISED = _path("DateRevised/*/text()")


def read(stream: Stream, name: str) -> Iterator[Record]:
    file = XmlFile(stream, stream.head)
    wrapped = file.root != "MedlineCitationSet"
    tags = ["PubmedArticle", "PubmedBookArticle"] if wrapped else ["MedlineCitation"]
    for fragment in file.fragments([*tags, *_DELETIONS]):
        if fragment.tag in _DELETIONS:
            yield from _deletions(file, fragment)
        else:
            yield attempt(f"line {fragment.line}", _article, file, fragment)


def _deletions(file: XmlFile, fragment: Fragment) -> Iterator[Record]:
    try:
        pmids = file.parse(fragment).findall("PMID")
    except InputError as error:
        yield Problem(f"line {fragment.line}", str(error))
        return
    for pmid in pmids:
        try:
            yield Deletion(require_pmid(flatten(pmid)), _version(pmid))
        except InputError as error:
            yield Problem(f"line {fragment.line + (pmid.sourceline or 1) - 1}", str(error))


def _article(file: XmlFile, fragment: Fragment) -> Article:
    record = file.parse(_without_references(fragment))
    citation = next(record.iter("MedlineCitation", "BookDocument"), record)
    pmid = citation.find("PMID")
    journal = _first(_JOURNAL(citation))
    title = _first(_TITLE(citation))
    if title in NO_TITLE:
        title = _first(_VERNACULAR_TITLE(citation)) or flatten(citation.find("Book/BookTitle"))
    abstract = _sections(_ABSTRACT(citation)) or _sections(_OTHER_ABSTRACT(citation))
    text, sections = join_sections([("title", title), *abstract])
    types = tuple(_TYPES(citation))
    document = Document(
        id="",
        text=text,
        title=title,
        sections=sections,
        pmid=require_pmid(flatten(pmid)),
        doi=next(map(one_line, _DOI(citation)), None),
        year=first_year(" ".join(_DATE(citation))),
        journal=journal or None,
        authors=tuple(filter(None, map(_author, _AUTHORS(citation)))),
        mesh=tuple(_MESH(citation)),
        publication_types=types,
        retracted=RETRACTED in types or bool(_RETRACTION(citation)),
    )
    revised = "".join(part.strip().zfill(2) for part in _REVISED(citation))
    return Article(
        document,
        version=_version(pmid) or 1,
        revised=revision_date(revised),
        retracts=tuple(map(str.strip, _RETRACTS(citation))),
    )


def _without_references(fragment: Fragment) -> Fragment:
    """Reference lists are much of a file's bulk, and nothing in them is read."""
    start = fragment.data.find(b"<ReferenceList>")
    if start < 0 or (end := fragment.data.rfind(b"</ReferenceList>")) < start:
        return fragment
    return fragment._replace(data=fragment.data[: start + 15] + fragment.data[end:])


def _first(elements: list[Element]) -> str:
    return flatten(elements[0]) if elements else ""


def _sections(parts: list[Element]) -> list[tuple[str, str]]:
    return [(part.get("Label", "abstract"), text) for part in parts if (text := flatten(part))]


def _author(author: Element) -> str:
    names = author.iterchildren("LastName", "Initials", "CollectiveName")
    return " ".join(map(flatten, names))


def _version(pmid: Element | None) -> int | None:
    version = None if pmid is None else pmid.get("Version")
    return None if version is None else whole_number(version, "the PMID's version")
