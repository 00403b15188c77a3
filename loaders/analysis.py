"""What a worker does with a batch. Nothing here writes, or knows where the results go."""

import atexit
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from kb.curation.changes import with_stored_changes
from kb.document import Document
from kb.errors import EvigraphError
from kb.settings import Settings

if TYPE_CHECKING:  # a worker imports the models, and only a load's worker the driver
    from kb.extractor import Extractor
    from kb.matching.pruning import Pruner
    from kb.results import Extraction
    from kb.server.access import Access
    from kb.store.rows import ArticleRows, Provenance


class Failure(NamedTuple):
    cause: str


class Findings(NamedTuple):
    events: int
    relations: int
    warnings: Sequence[str]


class Analysed(NamedTuple):
    rows: ArticleRows
    findings: Findings


@dataclass(frozen=True, slots=True)
class Analyst:
    """Small enough to travel with every batch. Each process loads the models once."""

    settings: Settings
    fingerprint: str  # tells a model from an earlier one at the same path

    @classmethod
    def of(cls, settings: Settings | None) -> Analyst:
        """With the user's stored rule changes."""
        settings = with_stored_changes(settings or Settings())
        return cls(settings, settings.fingerprint())

    def warm_up(self) -> None:
        """Models and compiled code load on first use."""
        self.extract([Document("", "IL-4 induces the expression of CD23.")])

    def extract(self, documents: list[Document]) -> list[Extraction | Failure]:
        return _isolating(_extractor(self).extract, documents)

    def rows(
        self, articles: list[tuple[Document, Provenance]], *, prune_in: Access | None
    ) -> list[Analysed | Failure]:
        """With no database to prune in, the rules are pruned in memory."""
        from kb.store.rows import article_rows

        extractor = _extractor(self)
        pruner = _cypher_pruner(self, prune_in) if prune_in else None

        def analyse(part: Sequence[tuple[Document, Provenance]]) -> list[Analysed]:
            extractions = extractor.extract([document for document, _ in part], pruner)
            return [
                Analysed(
                    article_rows(e, provenance),
                    Findings(len(e.events), len(e.relations), e.warnings),
                )
                for e, (_, provenance) in zip(extractions, part, strict=True)
            ]

        return _isolating(analyse, articles)


def _isolating[Item, T](
    work: Callable[[Sequence[Item]], list[T]], items: list[Item]
) -> list[T | Failure]:
    """One document that trips the analysis must not cost its batch, or a weekend's load."""
    try:
        return [*work(items)]
    except EvigraphError:
        raise
    except Exception as error:
        if len(items) == 1:
            return [Failure(f"the analysis failed ({error!r}). This is a fault of Evigraph.")]
    half = len(items) // 2
    return [*_isolating(work, items[:half]), *_isolating(work, items[half:])]


@lru_cache(maxsize=1)
def _extractor(analyst: Analyst) -> Extractor:
    from kb.extractor import Extractor

    return Extractor(analyst.settings)


@lru_cache(maxsize=1)
def _cypher_pruner(analyst: Analyst, access: Access) -> Pruner:
    from kb.store.graph import Graph
    from kb.store.rules import CypherPruner

    graph = Graph(access)
    atexit.register(graph.close)
    return CypherPruner(graph, _extractor(analyst).rulebook)
