"""Sources that are fetched from NCBI: a search, and a file of PMIDs."""

import io
import logging
from collections.abc import Iterator
from itertools import batched

from kb.errors import InputError, NetworkError
from loaders.eutils import FETCH_SIZE, MAX_HITS, Eutils
from loaders.formats import pubmed
from loaders.formats.pmid_lists import read_pmids
from loaders.records import Article, Known, Problem, Record
from loaders.sources import File, InGraph, Source, search_key
from loaders.stream import Stream

log = logging.getLogger("evigraph")


class Search(Source):
    def __init__(self, query: str, limit: int | None) -> None:
        if not query.strip():
            raise InputError("The search is empty. Give a query such as 'STAT3 AND lymphoma'.")
        self.name, self.key = f"search {query!r}", search_key(query)
        self._query, self._limit = query, limit

    def records(self, in_graph: InGraph) -> Iterator[Record]:
        with Eutils() as eutils:
            log.info("Searching PubMed at %s.", eutils.host)
            total, pmids = eutils.search(self._query, self._limit)
            log.info("The search has %s hits.", f"{total:,}")
            yield from _fetched(self, eutils, pmids, in_graph)
        if (short := min(self._limit or total, total) - len(pmids)) > 0:
            raise NetworkError(
                f"NCBI listed {short:,} fewer articles than it counted. It lists at most "
                f"{MAX_HITS:,} for one day: split the search, or run it again."
            )


class PmidList(Source):
    def __init__(self, file: File, limit: int | None) -> None:
        self.name, self.key = file.name, file.key
        self._file, self._limit = file, limit

    def records(self, in_graph: InGraph) -> Iterator[Record]:
        pmids: dict[str, None] = {}
        with self._file.open() as stream:
            for pmid in read_pmids(stream):
                stream.checkpoint()
                if isinstance(pmid, Problem):
                    yield pmid
                else:
                    pmids[pmid] = None
        with Eutils() as eutils:
            log.info("Fetching the PMIDs of %s from %s.", self.name, eutils.host)
            yield from _fetched(self, eutils, list(pmids)[: self._limit], in_graph)


def _fetched(source: Source, eutils: Eutils, pmids: list[str], have: InGraph) -> Iterator[Record]:
    source.size = len(pmids)
    new: list[str] = []
    for part in batched(pmids, FETCH_SIZE, strict=False):
        known = have(part)
        new += [pmid for pmid in part if pmid not in known]
        source.done += len(known)
        yield from (Known(pmid) for pmid in part if pmid in known)
    missing = 0
    for part in batched(new, FETCH_SIZE, strict=False):
        absent, stream = dict.fromkeys(part), Stream(io.BytesIO(eutils.fetch(part)))
        for record in pubmed.read(stream, source.name):
            stream.checkpoint()
            if isinstance(record, Article):
                absent.pop(record.document.id, None)
            yield record
        yield from (Problem(f"PMID {pmid}", "NCBI has no such record.") for pmid in absent)
        missing += len(absent)
        source.done += len(part)
    counts = len(pmids), len(new) - missing, missing, len(pmids) - len(new)
    log.info("NCBI: %d found, %d fetched, %d missing, %d skipped as already loaded.", *counts)
