"""The token graphs of many stored sentences, and no more of them than matching needs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kb.store.graph import Graph
from kb.store.sentences import label_search, token_graph
from kb.text.sentence import Edge, Token


class Parsed(NamedTuple):
    key: str  # Neo4j's own id of the sentence, which holds until it is replaced
    tokens: list[Token]  # placed within the sentence, and without their mentions
    edges: list[Edge]


def parses_with(
    graph: Graph, labels: Iterable[str], *, reader: str | None = None
) -> Iterator[Parsed]:
    """The sentences that have all of these token labels, in the articles of a reader or of all."""
    search = label_search(graph, labels)
    for row in graph.stream("curation/parses_with", search=search, reader=reader):
        yield Parsed(row["key"], *token_graph(row["sentence"]))


def places_of(graph: Graph, entity: str) -> dict[str, set[int]]:
    """For each sentence that names the entity, where within it the mentions start."""
    places = defaultdict(set)
    for key, start in graph.read("curation/places", id=entity)[0]["places"]:
        places[key].add(start)
    return dict(places)
