"""The one writer. Each step is a transaction that may be repeated, so a load can die anywhere."""

import logging
import shutil
from collections import defaultdict

from kb.errors import DatabaseError
from kb.server.access import home
from kb.store import ledger
from kb.store.articles import delete_articles, write_articles
from kb.store.graph import Graph
from loaders.account import Account
from loaders.analysis import Analysed, Failure
from loaders.planning import Plan
from loaders.records import ID_DIGITS
from loaders.sources import Source

DISK_RESERVE = 300 * 2**20  # a database that runs out of room may need room to open again
WORKERS_A_WRITER = 4  # analysis costs two or three times what writing does; more would only wait

log = logging.getLogger("evigraph")


class Writer:
    def __init__(self, graph: Graph, reader: str, account: Account) -> None:
        self._graph = graph
        self._reader = reader
        self._account = account

    def write(self, plan: Plan, results: list[Analysed | Failure]) -> None:
        check_disk(self._graph)
        if rows := [result.rows for result in results if isinstance(result, Analysed)]:
            write_articles(self._graph, rows)
        if plan.deletions:
            delete_articles(self._graph, plan.deletions, plan.tombstones)
        ledger.restamp(self._graph, plan.restamps)
        ledger.note_retractions(self._graph, plan.retractions)
        findings = [r.findings if isinstance(r, Analysed) else r for r in results]
        self._close_sources(self._account.count(plan, findings))

    def _close_sources(self, sources: list[Source]) -> None:
        # An id without a PMID comes from the text, so an edited text leaves its old self behind.
        current = {source.key: self._account.named.pop(source, set()) for source in sources}
        names = {(key, id.rpartition("#")[0]) for key, ids in current.items() for id in ids}
        stale = defaultdict(list)
        for key, id in ledger.namesakes(self._graph, sorted(names), ID_DIGITS):
            if id not in current[key]:
                stale[id].append(key)
        if removed := ledger.withdraw(self._graph, stale):
            log.info("Earlier versions of edited texts removed: %d.", removed)
        for source in sources:
            if source.stamp and source not in self._account.flawed:
                ledger.finish_file(self._graph, source.key, source.stamp, self._reader)


def check_disk(graph: Graph) -> None:
    if graph.access.managed and (free := shutil.disk_usage(home()).free) < DISK_RESERVE:
        raise DatabaseError(
            f"The disk of {home()} is nearly full ({free >> 20} MB are free). Free some space."
        )
