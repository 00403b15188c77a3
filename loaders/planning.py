"""What a batch changes in the graph, settled before anything is analysed."""

from collections import ChainMap, Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from kb.document import Document
from kb.store.articles import State, stored_states
from kb.store.graph import Graph
from kb.store.ledger import noted_retractions
from kb.store.rows import Provenance
from loaders.batches import Entry
from loaders.precedence import EVERY_VERSION, deletes, is_outdated, merged
from loaders.records import Article, Deletion, Known
from loaders.report import Outcome
from loaders.sources import Source

States = dict[str, State | None]


@dataclass(slots=True)
class Plan:
    entries: list[Entry]
    states: States  # of the batch's articles, once it is written
    outcomes: Counter[Outcome] = field(default_factory=Counter)  # of those that need no analysis
    writes: list[tuple[Document, Provenance]] = field(default_factory=list)
    replaced: set[str] = field(default_factory=set)  # among the writes
    restamps: dict[str, Provenance] = field(default_factory=dict)
    deletions: list[str] = field(default_factory=list)
    tombstones: dict[str, Provenance] = field(default_factory=dict)
    retractions: set[str] = field(default_factory=set)


class Planner:
    """Plans run ahead of the writer, so each sees the graph as the earlier ones will leave it."""

    def __init__(self, graph: Graph, reader: str) -> None:
        self._graph = graph
        self._reader = reader
        self._unwritten: deque[Plan] = deque()

    def in_graph(self, pmids: Sequence[str]) -> set[str]:
        return {id for id, state in self._states(pmids).items() if self._is_current(state)}

    def plan(self, entries: list[Entry]) -> Plan:
        ids = [r.document.id for _, r in entries if isinstance(r, Article)]
        ids += [r.pmid for _, r in entries if isinstance(r, Deletion | Known)]
        before = self._states(ids)
        plan, winners = Plan(entries, dict(before)), dict[str, Article]()
        for source, record in entries:
            if isinstance(record, Article):
                self._take_article(plan, source, record, winners)
            elif isinstance(record, Deletion):
                self._take_deletion(plan, source, record, winners)
            elif isinstance(record, Known):
                self._take_known(plan, source, record)
        self._unwritten.append(plan)
        retracted = noted_retractions(self._graph, winners) if winners else set()
        retracted.update(*(earlier.retractions for earlier in self._unwritten))
        for id, old in before.items():
            _settle(plan, id, old, winners.get(id), retracted=id in retracted)
        return plan

    def written(self) -> None:
        """The oldest plan is now in the graph."""
        self._unwritten.popleft()

    def _states(self, ids: Sequence[str]) -> States:
        planned = ChainMap(*(plan.states for plan in reversed(self._unwritten)))
        stored = stored_states(self._graph, ids) if ids else {}
        return {id: planned.get(id, stored.get(id)) for id in ids}

    def _is_current(self, state: State | None) -> bool:
        return state is not None and not state.deleted and state.provenance.reader == self._reader

    def _take_article(
        self, plan: Plan, source: Source, article: Article, winners: dict[str, Article]
    ) -> None:
        document = article.document
        state = plan.states[document.id]
        live = state if state and not state.deleted else None
        version = article.version or (live.provenance.version if live else 1)
        content = blake2b(repr(document).encode(), digest_size=16).hexdigest()
        new = Provenance(content, self._reader, source.key, version, source.order, article.revised)
        plan.retractions.update(article.retracts)
        if live and live.provenance.content == content:
            new = merged(live.provenance, new)
        elif state and is_outdated(new, state):
            plan.outcomes[Outcome.SUPERSEDED] += 1
            return
        if document.id in winners:
            plan.outcomes[Outcome.SUPERSEDED] += 1
        # Only PubMed XML can take a retraction back: other formats may not know of it.
        retracted = document.retracted or bool(live and live.retracted and not article.version)
        plan.states[document.id] = State(new, deleted=False, retracted=retracted)
        winners[document.id] = article

    def _take_deletion(
        self, plan: Plan, source: Source, deletion: Deletion, winners: dict[str, Article]
    ) -> None:
        state = plan.states[deletion.pmid]
        stone = Provenance("", "", source.key, deletion.version or EVERY_VERSION, source.order)
        applies = state is None or deletes(stone, state)
        deleted = applies and state is not None and not state.deleted
        plan.outcomes[Outcome.DELETED if deleted else Outcome.NOTHING_TO_DELETE] += 1
        if state and state.deleted:
            stone = replace(stone, version=max(stone.version, state.provenance.version))
        # Only a file with a rank can be told from an older one, so only it leaves a tombstone.
        if applies and source.order:
            plan.states[deletion.pmid] = State(stone, deleted=True, retracted=False)
        elif deleted:
            plan.states[deletion.pmid] = None
        if deleted and deletion.pmid in winners:
            del winners[deletion.pmid]
            plan.outcomes[Outcome.SUPERSEDED] += 1

    def _take_known(self, plan: Plan, source: Source, known: Known) -> None:
        plan.outcomes[Outcome.UNCHANGED] += 1
        if (state := plan.states[known.pmid]) and not state.deleted:
            again = replace(state.provenance, source=source.key)
            plan.states[known.pmid] = replace(state, provenance=merged(state.provenance, again))


def _settle(
    plan: Plan, id: str, old: State | None, winner: Article | None, *, retracted: bool
) -> None:
    """Turn the difference between an article's first and last state into one action."""
    new = plan.states[id]
    if new is None or new.deleted:
        if new != old:
            plan.deletions.append(id)
            plan.tombstones |= {id: new.provenance} if new else {}
        return
    was, now = old.provenance if old and not old.deleted else None, new.provenance
    if winner and not (was and (was.content, was.reader) == (now.content, now.reader)):
        plan.writes.append((replace(winner.document, retracted=new.retracted or retracted), now))
        plan.replaced |= {id} if was else set()
        return
    plan.outcomes[Outcome.UNCHANGED] += winner is not None
    if now != was:
        plan.restamps[id] = now
