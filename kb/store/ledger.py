"""What loads remember: finished files, the sources of each article, and retraction notices."""

import logging
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, replace
from itertools import batched

from filelock import FileLock, Timeout

from kb.errors import DatabaseError
from kb.server.access import home
from kb.store.articles import amend_articles, delete_articles, retract_articles, stored_states
from kb.store.graph import Graph
from kb.store.rows import Provenance

_AT_ONCE = 200

log = logging.getLogger("evigraph")


@contextmanager
def sole_writer() -> Iterator[None]:
    """Wait for other loads. The system frees the lock of one that is killed."""
    lock = FileLock(home() / "load.lock")
    try:
        home().mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except Timeout:
        log.info("Waiting for another load to finish.")
        lock.acquire(poll_interval=0.2)
    except OSError as error:
        raise DatabaseError(
            f"{home()} cannot be used: {error.strerror}. Set EVIGRAPH_HOME to a folder of yours."
        ) from error
    try:
        yield
    finally:
        lock.release()


def finished_files(graph: Graph, reader: str) -> dict[str, str]:
    """The stamp of each file that these models and rules have finished. Others are forgotten."""
    graph.write("ledger/forget_files", reader=reader)
    return {row["source"]: row["stamp"] for row in graph.read("ledger/finished_files")}


def finish_file(graph: Graph, source: str, stamp: str, reader: str) -> None:
    graph.write("ledger/finish_file", source=source, stamp=stamp, reader=reader)


def forget_files(graph: Graph) -> None:
    graph.write("ledger/forget_files", reader=None)


def restamp(graph: Graph, articles: Mapping[str, Provenance]) -> None:
    amend_articles(graph, {id: asdict(new) for id, new in articles.items()})


def note_retractions(graph: Graph, pmids: Collection[str]) -> None:
    if pmids:
        graph.write("ledger/note_retractions", pmids=sorted(pmids))
        retract_articles(graph, pmids)


def noted_retractions(graph: Graph, ids: Collection[str]) -> set[str]:
    return {row["id"] for row in graph.read("ledger/retractions", ids=list(ids))}


def namesakes(graph: Graph, names: list[tuple[str, str]], digits: int) -> list[tuple[str, str]]:
    """For each source and name, the ids that consist of that name, "#" and `digits` more."""
    parts = batched(names, _AT_ONCE, strict=False)
    rows = (r for part in parts for r in graph.read("ledger/namesakes", names=part, digits=digits))
    return [(row["source"], row["id"]) for row in rows]


def records_of_source(graph: Graph, source: str) -> dict[str, list[str]]:
    """Their ids, each with the sources that matched. A folder stands for the files in it."""
    folder = source.rstrip(os.sep) + os.sep
    rows = graph.stream("ledger/records_of_source", source=source, folder=folder)
    return {row["id"]: row["sources"] for row in rows}


def sources_of(provenance: Provenance) -> list[str]:
    return [provenance.source, *(provenance.also_in or ())]


def withdraw(graph: Graph, sources: Mapping[str, Collection[str]]) -> int:
    """Take these sources from each record, delete those with none left, and say how many."""
    deleted = 0
    for part in batched(sources, _AT_ONCE, strict=False):
        kept = {}
        for id, state in stored_states(graph, part).items():
            old = state.provenance
            if left := [source for source in sources_of(old) if source not in sources[id]]:
                kept[id] = replace(old, source=left[0], also_in=left[1:] or None)
        restamp(graph, kept)
        gone = [id for id in part if id not in kept]
        deleted += delete_articles(graph, gone)
        graph.write("ledger/delete_tombstones", ids=gone)
    return deleted
