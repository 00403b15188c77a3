"""The rows of a query as plain values, free of the driver."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import networkx as nx

_CAPTIONS = ("name", "trigger", "text", "id", "label")


@dataclass(frozen=True, slots=True)
class Node:
    key: str  # Neo4j's own id, which holds only for the moment
    labels: tuple[str, ...]
    properties: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.properties[name]

    @property
    def caption(self) -> str:
        return str(next((self[name] for name in _CAPTIONS if name in self.properties), ""))


@dataclass(frozen=True, slots=True)
class Relationship:
    key: str
    type: str
    start: Node  # has no labels or properties unless the query returns it too
    end: Node
    properties: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.properties[name]


@dataclass(frozen=True, slots=True)
class Path:
    nodes: tuple[Node, ...]
    relationships: tuple[Relationship, ...]


@dataclass(frozen=True, slots=True)
class Answer:
    columns: tuple[str, ...]
    rows: list[dict[str, Any]]
    truncated: bool = False  # there were more rows than the limit

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, number: int) -> dict[str, Any]:
        return self.rows[number]

    def to_networkx(self) -> "nx.MultiDiGraph":
        """The nodes, relationships and paths among the values."""
        import networkx as nx

        network = nx.MultiDiGraph()
        for item in _elements(self.rows):
            if isinstance(item, Node):
                network.add_nodes_from([(item.key, item.properties | {"_labels": item.labels})])
            else:
                data = item.properties | {"_type": item.type}
                network.add_edges_from([(item.start.key, item.end.key, item.key, data)])
        return network


def _elements(value: Any) -> Iterator[Node | Relationship]:
    match value:
        case Node():
            yield value
        case Relationship():
            yield from (value.start, value.end, value)
        case Path():
            yield from value.nodes + value.relationships
        case dict():
            yield from _elements(list(value.values()))
        case list():
            for item in value:
                yield from _elements(item)
