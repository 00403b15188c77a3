"""Files that only name articles: lists of PMIDs, and PubMed's CSV and text exports."""

import re
from collections.abc import Iterator

from kb.delimited import Header
from kb.errors import InputError
from loaders.formats.table import find_header, rows
from loaders.records import Problem, as_pmid
from loaders.stream import Stream

# The text exports number their records, and close each with a line or a phrase "PMID: 123".
_EXPORT_START = re.compile(r"\s*1[.:] ")
_ABSTRACT_END = re.compile(r"^PMID: ([0-9]+)\s*(?:\[[^\]]*\]\s*)?$", re.MULTILINE)
_SUMMARY_END = re.compile(r"\bPMID:\s([0-9]+)[.;]")
_SEPARATORS = re.compile(r"""[\s,;"']+|PMIDs?:?|PubMed.?IDs?""", re.IGNORECASE)


def is_list(head: str, header: Header | None) -> bool:
    if header and len(header.headings) > 1:
        return "pmid" in header.places and not header.places.keys() & {"abstract", "text"}
    words = _words(head)
    return bool(_export_pattern(head) or (words and all(map(as_pmid, words))))


def read_pmids(stream: Stream) -> Iterator[str | Problem]:
    head = stream.head.decode("utf-8-sig", "replace")
    header = find_header(head)
    if pattern := _export_pattern(head):
        yield from _in_export(stream, pattern)
    elif header and "pmid" in header.places and len(header.headings) > 1:
        for place, row in rows(stream.text(), header):
            yield row if isinstance(row, Problem) else _checked(place, row.get("pmid", ""))
    elif _mostly_pmids(head):
        for number, line in enumerate(stream.text(), 1):
            yield from (_checked(f"line {number}", w) for w in _words(line.partition("#")[0]))
    else:
        # The years and doses in some other text must not be sent to NCBI.
        raise InputError("this is no list of PMIDs, and no table with a column PMID.")


def _in_export(stream: Stream, pattern: re.Pattern[str]) -> Iterator[str]:
    paragraph: list[str] = []
    for line in stream.text():
        paragraph.append(line.rstrip())
        if not line.strip():
            yield from pattern.findall("\n".join(paragraph))[-1:]
            paragraph = []
    yield from pattern.findall("\n".join(paragraph))[-1:]


def _export_pattern(head: str) -> re.Pattern[str] | None:
    start = _EXPORT_START.match(head)
    pattern = _SUMMARY_END if start and ":" in start[0] else _ABSTRACT_END
    return pattern if start and pattern.search(head.replace("\r", "")) else None


def _mostly_pmids(head: str) -> bool:
    lines = filter(None, (_words(line.partition("#")[0]) for line in head.splitlines()))
    verdicts = [all(map(as_pmid, words)) for words in lines]
    return any(verdicts) and 2 * sum(verdicts) >= len(verdicts)


def _words(text: str) -> list[str]:
    return list(filter(None, _SEPARATORS.split(text)))


def _checked(place: str, word: str) -> str | Problem:
    return as_pmid(word) or Problem(place, f"{word[:40]!r} is not a PMID.")
