"""A first load through files for Neo4j's offline importer.

The importer takes the first record of each article. What may change an article, such as a second
record or a deletion, is set aside for the ordinary writer, so both routes give the same graph.
"""

import logging
import pickle
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryFile

from kb.document import Document
from kb.errors import InputError
from kb.server.access import find_database, home
from kb.server.control import server_to
from kb.server.importer import imported_graph, require_no_graph
from kb.store.articles import amend_articles
from kb.store.counts import write_changes
from kb.store.graph import Graph
from kb.store.import_files import HEADER, batch_of, write_shared_files
from kb.store.import_notes import ImportNotes
from kb.store.ledger import note_retractions
from kb.store.rows import Provenance, SharedNode
from kb.store.rules import install_rules
from kb.store.schema import prepare
from loaders.account import Account
from loaders.analysis import Analyst
from loaders.batches import End, Entry
from loaders.import_batches import Receipt, write_batch
from loaders.planning import Plan, Planner
from loaders.progress import Update
from loaders.records import Article, Deletion
from loaders.sources import Source
from loaders.workers import Pool

log = logging.getLogger("evigraph")


class Import:
    def __init__(
        self, parent: Path, analyst: Analyst, account: Account, sources: Sequence[Source]
    ) -> None:
        self._server = server_to("import into")
        self._analyst, self._account, self._sources = analyst, account, sources
        self._numbers = {source: number for number, source in enumerate(sources)}
        self._batches: set[str] = set()
        self._retractions: set[str] = set()
        # One for each graph, so that a second attempt finds the files of the first.
        name = blake2b(bytes(home()), digest_size=4).hexdigest()
        self._folder = parent.expanduser().absolute() / f"evigraph-import-{name}"

    def run(
        self, pool: Pool, batches: Iterable[list[Entry]], update: Update
    ) -> Iterator[list[Entry]]:
        """Make the graph, and return the batches that were set aside."""
        with self._workspace() as notes:
            access = find_database()
            require_no_graph(self._server)
            self._aside = TemporaryFile(dir=home())  # noqa: SIM115 (`_rest` closes it)
            with Graph(access) as graph:
                planner = Planner(graph, self._analyst.fingerprint)
                jobs = (self._plan(batch, planner, notes) for batch in batches)
                work = partial(write_batch, self._analyst, self._folder)
                for (plan, aside), receipts in pool.map(work, jobs):
                    self._note(plan, aside, receipts[0] if receipts else Receipt(), notes)
                    planner.written()
                    update(self._account.report.records)
            self._import(notes)
        shutil.rmtree(self._folder, ignore_errors=True)
        return self._rest()

    @contextmanager
    def _workspace(self) -> Iterator[ImportNotes]:
        file = home() / "import.sqlite"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with closing(ImportNotes(file)) as notes:
                yield notes
        except OSError as error:
            raise InputError(f"The import cannot use {self._folder}: {error}") from error
        except sqlite3.Error as error:
            raise InputError(f"The import cannot write {file}: {error}") from error
        finally:
            file.unlink(missing_ok=True)
            with suppress(OSError):
                self._folder.rmdir()  # unless it holds work for a second attempt

    def _plan(
        self, batch: list[Entry], planner: Planner, notes: ImportNotes
    ) -> tuple[tuple[Plan, list[Entry]], list[tuple[Document, Provenance]]]:
        now: list[Entry] = []
        aside: list[Entry] = []
        for entry in batch:
            match entry.record:
                case Article(document):
                    waits = not notes.is_first(document.id)
                case Deletion(pmid):
                    notes.is_first(pmid)  # so that a later record of it follows the deletion
                    waits = True
                case record:
                    waits = record == End()  # a file is finished only when all of it is stored
            (aside if waits else now).append(entry)
        plan = planner.plan(now)
        return (plan, aside), plan.writes

    def _note(self, plan: Plan, aside: list[Entry], receipt: Receipt, notes: ImportNotes) -> None:
        self._batches.add(receipt.batch)
        self._retractions |= plan.retractions
        notes.add(receipt.shared, receipt.changes, receipt.omitted)
        # What the files do not hold, the ordinary writer analyses again, and stores or reports.
        left = {d.id for d, _ in plan.writes if d.id not in receipt.findings}
        first = [
            e
            for e in plan.entries
            if isinstance(e.record, Article) and e.record.document.id in left
        ]
        plan.entries = [entry for entry in plan.entries if entry not in first]
        plan.writes = [write for write in plan.writes if write[0].id not in left]
        self._account.count(plan, list(receipt.findings.values()))
        if first or aside:
            pickle.dump([(self._numbers[s], record) for s, record in first + aside], self._aside)

    def _import(self, notes: ImportNotes) -> None:
        for file in self._folder.iterdir():
            # Of an attempt with other input or models.
            if (batch := batch_of(file)) not in self._batches and batch != HEADER:
                file.unlink()
        rulebook = self._analyst.settings.rulebook()
        # Results point to these bare nodes, which `install_rules` fills in.
        rules = [SharedNode([], {"id": rule.id}, []) for rule in rulebook.rules]
        write_shared_files(self._folder, "rules", rules)
        for number, part in enumerate(notes.shared_nodes()):
            write_shared_files(self._folder, f"shared{number}", part)
        with imported_graph(self._server, self._folder) as graph:
            log.info("Building the indexes and the summary edges.")
            prepare(graph)
            install_rules(graph, rulebook)
            for omitted in notes.omitted():
                amend_articles(graph, omitted)
            for changes in notes.changes():
                graph.transact(partial(write_changes, changes=changes))
            note_retractions(graph, self._retractions)

    def _rest(self) -> Iterator[list[Entry]]:
        with self._aside as file:
            end = file.tell()
            file.seek(0)
            while file.tell() < end:
                yield [Entry(self._sources[number], record) for number, record in pickle.load(file)]
