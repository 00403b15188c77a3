"""Bring the stored results in line with the user's rule changes, without the source files."""

import logging
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import batched

from kb.curation.changes import stored_changes
from kb.curation.readers import Reader, hand_over, note_reader, readers
from kb.document import Document
from kb.errors import EvigraphError
from kb.store import ledger
from kb.store.articles import stored_states, write_articles
from kb.store.documents import stored_documents
from kb.store.graph import Graph
from kb.store.rows import Provenance, article_rows
from kb.store.rules import install_rules, retire_rules
from kb.store.schema import open_graph
from loaders.analysis import Analysed, Analyst, Failure
from loaders.batches import BATCH_RECORDS
from loaders.workers import Workers
from loaders.writing import check_disk

log = logging.getLogger("evigraph")


@dataclass(slots=True)
class RematchReport:
    sentences: int = 0  # that were read again
    gained: int = 0  # events and relations in those
    lost: int = 0
    articles: int = 0  # that were read again whole, since the models had changed
    seconds: float = 0.0

    def __str__(self) -> str:
        whole = f"Articles read again with the new models: {self.articles:,}. " * bool(
            self.articles
        )
        return (
            f"{whole}Sentences read again: {self.sentences:,}. Results gained: {self.gained:,}, "
            f"lost: {self.lost:,}. ({self.seconds:.1f} s)"
        )


def rematch() -> RematchReport:
    """Apply the rule changes to the graph. It ends as a fresh load with those rules would."""
    with open_graph() as graph:
        return rematch_graph(graph)


def rematch_graph(graph: Graph) -> RematchReport:
    """Each article keeps the models and options of its load. If interrupted, call it again."""
    started, report = time.monotonic(), RematchReport()
    with ledger.sole_writer():
        changes = stored_changes()
        for reader in readers(graph):
            settings = changes.replacing(reader.settings)
            analyst = Analyst(settings, settings.fingerprint())
            if analyst.fingerprint == reader.fingerprint:
                continue
            check_disk(graph)
            rulebook = settings.rulebook()
            install_rules(graph, rulebook)
            note_reader(graph, Reader(analyst.fingerprint, settings))
            same_models = reader.settings.fingerprint() == reader.fingerprint
            (_sentences if same_models else _articles)(graph, reader, analyst, report)
            hand_over(graph, reader.fingerprint, analyst.fingerprint)
            retire_rules(graph, rulebook)
    report.seconds = time.monotonic() - started
    return report


def _sentences(graph: Graph, reader: Reader, analyst: Analyst, report: RematchReport) -> None:
    """An article's sentences change in one transaction, and its `reader` with them."""
    from kb.curation.affected import affected_sentences  # these two load the models
    from kb.curation.rereading import Rereader

    keys = list(affected_sentences(graph, reader, analyst.settings))
    if not keys:
        return
    report.sentences += len(keys)
    reread, by_article = Rereader(graph, analyst.settings), defaultdict(list)
    for row in graph.read("curation/articles_of_sentences", keys=keys):
        by_article[row["article"]].append(row["key"])
    for ids in batched(sorted(by_article), BATCH_RECORDS, strict=False):
        revisions = reread([key for id in ids for key in by_article[id]])
        states, rows = stored_states(graph, ids), []
        for revision in revisions:
            report.gained += len(revision.gained)
            report.lost += len(revision.lost)
            old = states[revision.extraction.document.id].provenance
            rows.append(article_rows(revision.extraction, replace(old, reader=analyst.fingerprint)))
        parts = [revision.extraction for revision in revisions]
        starts = {e.document.id: [sentence.start for sentence in e.sentences] for e in parts}
        write_articles(graph, rows, starts=starts)


def _articles(graph: Graph, reader: Reader, analyst: Analyst, report: RematchReport) -> None:
    ids = [row["id"] for row in graph.stream("curation/articles_of_reader", id=reader.fingerprint)]
    log.info("The models have changed, so %d articles are read again whole.", len(ids))

    def jobs() -> Iterator[tuple[tuple[str, ...], list[tuple[Document, Provenance]]]]:
        for part in batched(ids, BATCH_RECORDS, strict=False):
            states = stored_states(graph, part)
            yield (
                part,
                [
                    (document, replace(states[document.id].provenance, reader=analyst.fingerprint))
                    for document in stored_documents(graph, part)
                ],
            )

    with Workers(None, analyst.warm_up, sources=(), limit=None) as pool:
        for part, results in pool.map(partial(analyst.rows, prune_in=None), jobs()):
            for id, result in zip(part, results, strict=True):
                if isinstance(result, Failure):
                    raise EvigraphError(f"Article {id}: {result.cause}")
            write_articles(graph, [r.rows for r in results if isinstance(r, Analysed)])
            report.articles += len(part)
