"""What a reader yields. Every record of a source becomes exactly one of these."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from hashlib import blake2b

from kb.document import Document, Section
from kb.errors import InputError

MAX_TEXT = 2_000_000  # characters in one document
MAX_NAME = 100  # characters of a document's own name that go into its id
ID_DIGITS = 20  # of the text's hash, which ends that id
NOT_UTF8 = "the text is not UTF-8. Save the file again as UTF-8."

_PMID = re.compile(r"(?:PMID:?\s*)?0*([1-9][0-9]{0,11})(?:\.0)?", re.IGNORECASE)
_YEAR = re.compile(r"(?<![0-9])[12][0-9]{3}(?![0-9])")
_SPACES = re.compile(r"[ \t\r\n]+")


@dataclass(frozen=True, slots=True)
class Article:
    document: Document
    version: int | None = None  # of its PMID; only PubMed XML has one
    revised: int = 0  # NLM's date of revision, as 20240131; 0 where the source has none
    retracts: tuple[str, ...] = ()  # the PMIDs that this is the retraction notice of
    flaws: tuple[Problem, ...] = ()  # annotations that had to be left out


@dataclass(frozen=True, slots=True)
class Deletion:
    pmid: str
    version: int | None  # None: whichever is stored


@dataclass(frozen=True, slots=True)
class Known:
    """An article that was not fetched, because the graph has it."""

    pmid: str


@dataclass(frozen=True, slots=True)
class Problem:
    place: str  # "line 212", or "" for a whole source
    cause: str
    source: str = ""

    def __str__(self) -> str:
        return f"{', '.join(filter(None, (self.source, self.place)))}: {self.cause}"


Record = Article | Deletion | Known | Problem


def attempt[**P](
    place: str, parse: Callable[P, Article], /, *args: P.args, **kwargs: P.kwargs
) -> Article | Problem:
    """Parse one record and give it its id. A bad one becomes a problem, so that the rest loads."""
    try:
        article = parse(*args, **kwargs)
        return replace(article, document=_identified(article.document))
    except InputError as error:
        return Problem(place, str(error))
    except UnicodeError:
        return Problem(place, NOT_UTF8)


def _identified(d: Document) -> Document:
    check_length(len(d.text))
    # Bytes that were not UTF-8 arrive as lone surrogates, which cannot be encoded.
    given = (f"{m.kind}{m.given_id}{m.given_link}" for m in d.mentions or ())
    details = (d.name, d.journal or "", d.doi or "", *d.authors, *d.mesh, *d.publication_types)
    "".join((d.text, *details, *given)).encode()
    if d.pmid or d.id:
        return replace(d, id=d.pmid or d.id)
    if not d.text.strip() and d.mentions is None:
        raise InputError("the record has no text.")
    digest = blake2b(d.text.encode(), digest_size=ID_DIGITS // 2).hexdigest()
    return replace(d, id=f"{d.name[:MAX_NAME]}#{digest}" if d.name else f"text:{digest}")


def check_length(characters: int) -> None:
    if characters > MAX_TEXT:
        raise InputError(f"the text is longer than {MAX_TEXT:,} characters. Split it into parts.")


def join_sections(parts: Iterable[tuple[str, str]]) -> tuple[str, tuple[Section, ...]]:
    """One text from labelled parts, a line each. Empty parts are left out."""
    texts, sections, start = [], [], 0
    for label, text in parts:
        if text:
            texts.append(text)
            sections.append(Section(label, start, start + len(text)))
            start += len(text) + 1
    return "\n".join(texts), tuple(sections)


def one_line(text: str) -> str:
    """Collapse the white space of a layout. No-break and thin spaces are the author's, and stay."""
    if "\n" in text or "  " in text or "\t" in text or "\r" in text:
        text = _SPACES.sub(" ", text)
    return text.strip(" ")


def as_pmid(value: str) -> str | None:
    """The PMID in "123", "PMID: 123" or a spreadsheet's "123.0"."""
    found = _PMID.fullmatch(value.strip())
    return found[1] if found else None


def require_pmid(value: str) -> str:
    if pmid := as_pmid(value):
        return pmid
    raise InputError(f"{value[:40]!r} is not a PMID." if value else "the record has no PMID.")


def first_year(date: str) -> int | None:
    found = _YEAR.search(date)
    return int(found[0]) if found else None


def revision_date(digits: str) -> int:
    """As `Article.revised` has it."""
    return int(digits) if len(digits) == 8 and digits.isdecimal() else 0


def whole_number(value: object, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", digits := str(value).strip()):
        raise InputError(f"{what} is {digits[:40]!r}, which is not a whole number.")
    return int(digits)
