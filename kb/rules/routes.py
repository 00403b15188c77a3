"""Shortest paths as their edges. The matcher has a compiled form, with labels as numbers."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

import networkx as nx

from kb.text.sentence import Edge


class Step(NamedTuple):
    edge: Edge
    down: bool  # from the head to the dependent

    @property
    def node(self) -> int:
        return self.edge.dependent if self.down else self.edge.head


Route = tuple[Step, ...]


def undirected(edges: Iterable[Edge]) -> nx.MultiGraph[int]:
    graph: nx.MultiGraph[int] = nx.MultiGraph()
    graph.add_edges_from((edge.head, edge.dependent, edge, {}) for edge in edges)
    return graph


def routes(graph: nx.MultiGraph[int], source: int, target: int) -> Iterator[Route]:
    for nodes in nx.all_shortest_paths(graph, source, target):
        yield from product(
            *([Step(e, e.head == a) for e in graph[a][b]] for a, b in pairwise(nodes))
        )
