"""The bulk load: read, plan, analyse in workers, and write from this process."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path

from more_itertools import spy

from kb.curation.readers import Reader, note_reader
from kb.errors import DatabaseError, InputError
from kb.server.access import find_database
from kb.settings import Settings
from kb.store import ledger
from kb.store.graph import Graph
from kb.store.rules import install_rules, install_signatures, retire_rules
from kb.store.schema import prepare
from loaders.account import Account
from loaders.analysis import Analyst
from loaders.batches import batches, gather
from loaders.cluster import Cluster
from loaders.planning import Planner
from loaders.progress import progress
from loaders.report import GO_ON, LoadReport
from loaders.sources import Location, Locations, Source
from loaders.workers import Pool, Workers
from loaders.writing import WORKERS_A_WRITER, Writer, check_disk


def load(
    sources: Locations = (),
    *,
    pmids: Location | None = None,
    search: str | None = None,
    limit: int | None = None,
    settings: Settings | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    import_dir: Location | None = None,
    progress_bar: bool = False,
) -> LoadReport:
    """Load files and folders into the graph. Only `pmids` and `search` reach NCBI.

    A bad record or file is logged and listed in the report's `problems`, and the rest loads.
    After any interruption, the same call finishes the job.
    `scheduler` is the address of a Dask scheduler, whose workers then do the analysis.
    With `import_dir`, a first load goes through files in that folder and Neo4j's offline importer.
    """
    started, account = time.monotonic(), Account()
    report = account.report
    given = gather(sources, pmids=pmids, search=search, limit=limit)
    analyst = Analyst.of(settings)
    useful = WORKERS_A_WRITER if import_dir is None else None
    with ExitStack() as stack:
        stack.enter_context(ledger.sole_writer())
        pool = stack.enter_context(_pool(workers, scheduler, analyst, given, limit, useful))
        rest = None
        if import_dir is not None:
            from loaders.importing import Import  # slow, with all that it takes to run Java

            with progress(given, bar=progress_bar) as update:
                first = Import(Path(import_dir), analyst, account, given)
                rest = first.run(pool, batches(given, limit), update)
        graph = stack.enter_context(Graph(find_database()))
        check_disk(graph)
        prepare(graph)
        rulebook = analyst.settings.rulebook()
        install_signatures(graph, rulebook)
        note_reader(graph, Reader(analyst.fingerprint, analyst.settings))
        finished = ledger.finished_files(graph, analyst.fingerprint)
        unread = [s for s in given if not s.stamp or finished.get(s.key) != s.stamp]
        report.skipped_files = len(given) - len(unread)

        planner = Planner(graph, analyst.fingerprint)
        writer = Writer(graph, analyst.fingerprint, account)
        plans = map(planner.plan, rest or batches(unread, limit, planner.in_graph))
        work = partial(analyst.rows, prune_in=graph.access if scheduler is None else None)
        with progress(unread, bar=progress_bar) as update, _resumable():
            # Once the first batch is back the workers have more, and go on while rules are stored.
            _, analysed = spy(pool.map(work, ((plan, plan.writes) for plan in plans)))
            install_rules(graph, rulebook)
            for plan, results in analysed:
                writer.write(plan, results)
                planner.written()
                update(report.records)
        retire_rules(graph, rulebook)
    report.seconds = time.monotonic() - started
    return report


def _pool(
    workers: int | None,
    scheduler: str | None,
    analyst: Analyst,
    sources: list[Source],
    limit: int | None,
    useful: int | None,
) -> AbstractContextManager[Pool]:
    if scheduler is None:
        return Workers(workers, analyst.warm_up, sources=sources, limit=limit, useful=useful)
    if workers is not None:
        raise InputError("With --scheduler the cluster has the workers. Leave out --workers.")
    return Cluster(scheduler, analyst)


@contextmanager
def _resumable() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise DatabaseError(f"{str(error).rstrip('.')}. {GO_ON}") from error
