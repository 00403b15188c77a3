"""NCBI's E-utilities: searching PubMed and fetching its records."""

import logging
import os
import time
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple, Self

import httpx
from lxml import etree
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from kb.errors import NetworkError
from loaders.formats.xml import root_tag
from loaders.records import one_line

URL = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils/"
MAX_HITS = 9_999  # of one search request
FETCH_SIZE = 200
FIRST_DAY = date(1700, 1, 1)
MAX_PAUSE = 60

log = logging.getLogger("evigraph")


class _PassingError(NetworkError):
    """Another attempt may succeed."""


class Hits(NamedTuple):
    total: int
    pmids: list[str]


class Eutils:
    def __init__(self) -> None:
        self._key = os.environ.get("NCBI_API_KEY", "").strip()
        self._interval = 0.11 if self._key else 0.34  # NCBI allows 10 and 3 requests a second
        self._next_request = 0.0
        address = os.environ.get("EVIGRAPH_EUTILS_URL") or URL
        self._client = httpx.Client(base_url=address, timeout=httpx.Timeout(120, connect=10))
        self.host = self._client.base_url.host

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def search(self, query: str, limit: int | None) -> Hits:
        """How many articles match, and their PMIDs, up to the limit."""
        total, pmids = self._hits(query, min(limit or MAX_HITS, MAX_HITS))
        wanted = min(limit or total, total)
        if wanted > MAX_HITS:
            found: dict[str, None] = {}
            for part in self._by_date(query, FIRST_DAY, date.today() + timedelta(days=366)):
                found |= dict.fromkeys(part)
                if limit and len(found) >= limit:
                    break
            pmids = list(found)
        return Hits(total, pmids[:limit])

    def fetch(self, pmids: Sequence[str]) -> bytes:
        """PubMed XML. Unknown PMIDs are left out of it."""
        return self._post("efetch", "PubmedArticleSet", id=",".join(pmids))

    def _by_date(self, query: str, first: date, last: date) -> Iterator[list[str]]:
        """Halve the range of Entrez dates until each part fits. The latest come first."""
        dates = {"mindate": f"{first:%Y/%m/%d}", "maxdate": f"{last:%Y/%m/%d}"}
        total, pmids = self._hits(query, MAX_HITS, datetype="edat", **dates)
        if total <= MAX_HITS or first == last:
            yield pmids
            return
        middle = first + (last - first) // 2
        yield from self._by_date(query, middle + timedelta(days=1), last)
        yield from self._by_date(query, first, middle)

    def _hits(self, query: str, most: int, **dates: str) -> Hits:
        reply = self._post("esearch", "eSearchResult", term=query, retmax=str(most), **dates)
        result = _parsed(reply)
        if result is None or not (total := result.findtext("Count", "")).isdecimal():
            raise NetworkError(f"NCBI refused the search: {self._cause(reply)}")
        if not dates:
            for unknown in result.xpath("ErrorList/*|WarningList/QuotedPhraseNotFound"):
                log.info("PubMed does not know %r.", unknown.text)
        return Hits(int(total), [id.text or "" for id in result.iterfind("IdList/Id")])

    @retry(
        retry=retry_if_exception_type(_PassingError),
        stop=stop_after_attempt(5),
        wait=wait_exponential(multiplier=0.5),
        reraise=True,
    )
    def _post(self, tool: str, root: str, **fields: str) -> bytes:
        """The key travels in the body, so no URL in an error or a log can show it."""
        identity = {"api_key": self._key, "email": os.environ.get("NCBI_EMAIL", "")}
        form = {"db": "pubmed", "retmode": "xml", "tool": "evigraph", **identity, **fields}
        time.sleep(max(0.0, self._next_request - time.monotonic()))
        try:
            reply = self._client.post(f"{tool}.fcgi", data={k: v for k, v in form.items() if v})
        except httpx.HTTPError as error:
            cause = f"{self.host} cannot be reached ({error}). Check the network connection."
            raise _PassingError(cause) from None
        finally:
            self._next_request = time.monotonic() + self._interval
        body = reply.content
        whole = root_tag(body) == root and body.rstrip().endswith(
            (f"</{root}>".encode(), f"<{root}/>".encode())
        )
        if reply.is_success and whole and b"<ERROR>" not in body:
            return body
        if (pause := reply.headers.get("Retry-After", "")).isdecimal():
            self._next_request += min(int(pause), MAX_PAUSE)
        final = reply.is_client_error and reply.status_code != httpx.codes.TOO_MANY_REQUESTS
        raise (NetworkError if final else _PassingError)(
            f"NCBI answered with HTTP {reply.status_code}: {self._cause(body)}"
        )

    def _cause(self, body: bytes) -> str:
        """What an error says. NCBI repeats the key in some of them."""
        result = _parsed(body)
        if result is not None and (errors := result.xpath("//ERROR/text()")):
            cause = " ".join(errors)
        elif body.lstrip().startswith(b"{"):
            cause = body.decode(errors="replace")
        else:
            return "the reply is cut off, or is not the XML that was asked for."
        return one_line(cause.replace(self._key, "[key]") if self._key else cause)[:300]


def _parsed(body: bytes) -> etree._Element | None:
    try:
        return etree.fromstring(body, etree.XMLParser(resolve_entities=False, no_network=True))
    except etree.XMLSyntaxError:
        return None
