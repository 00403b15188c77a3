"""A small invented literature, read by the shipped models."""

from collections import Counter

import pytest

import evigraph
from kb.server.access import find_database, home
from kb.settings import Settings
from kb.store.graph import Graph
from tests.invented import rows
from tests.loaders.invented import pubmed, record

TEXTS = {
    "1": "TRAF2 binds CD40. IL-4 induces the expression of CD23.",
    "2": "TRAF6 binds CD40. JAK2 phosphorylates STAT3 at Tyr705. TRAF3 encircles CD40.",
    "3": "IL-6 induces the expression of SOCS3. IL-2 inhibits the encirclement of CD40.",
    "4": "The expression of CD25 is induced by IL-2. TRAF5 does not bind CD27.",
}
_DERIVED = "Article|Sentence|Token|Mention|Event|Relation|Entity|Claim|Residue"


class Literature:
    def __init__(self, graph, file):
        self.graph, self.file = graph, file

    def load(self, texts=TEXTS, **options):
        content = pubmed(*(record(id, abstract=text) for id, text in texts.items()))
        if not self.file.exists() or self.file.read_text() != content:
            self.file.write_text(content)
        return evigraph.load(self.file, settings=Settings(**options))

    def clear(self):
        """Rules stay, since they take long to write."""
        rows(self.graph, f"MATCH (n:{_DERIVED}|EvigraphFile|EvigraphReader) DETACH DELETE n")

    def snapshot(self):
        found = rows(
            self.graph,
            f"MATCH (n:{_DERIVED}) RETURN labels(n), properties(n), "
            "[(n)-[r]->(m) | [type(r), properties(r), coalesce(m.id, m.text)]]",
        )
        return Counter(
            repr((sorted(labels), sorted(node.items()), sorted(map(_link, links))))
            for labels, node, links in found
        )

    def edges(self):
        query = "MATCH (a:Entity)-[r]->(b:Entity) RETURN a.name + ' ' + type(r) + ' ' + b.name"
        return {edge for (edge,) in rows(self.graph, query)}

    def result(self, type, sentence):
        """The id of an event or a relation, and that of its first rule."""
        [found] = rows(
            self.graph,
            "MATCH (s)<-[:STATED_IN]-(e {type: $type})-[:MATCHED_BY {position: 0}]->(rule) "
            "WHERE s.text STARTS WITH $start RETURN e.id, rule.id",
            type=type,
            start=sentence,
        )
        return found


def _link(link):
    type, properties, target = link
    return repr((type, sorted(properties.items()), target))


@pytest.fixture(scope="session")
def _wiped():
    return []


@pytest.fixture
def unloaded(request, access, _wiped, tmp_path):
    if not (_wiped and access.managed):
        _wiped.append(request.getfixturevalue("empty_database"))
    with Graph(find_database()) as graph:
        literature = Literature(graph, tmp_path / "pubmed25n0001.xml")
        literature.clear()
        yield literature
        rows(graph, "MATCH (mark:EvigraphMark) DETACH DELETE mark")


@pytest.fixture
def literature(unloaded):
    unloaded.load()
    return unloaded


@pytest.fixture(autouse=True)
def _own_changes(models_read_once):
    """The models are read once, and no rule change outlives its test."""
    yield
    (home() / "rules.tsv").unlink(missing_ok=True)
