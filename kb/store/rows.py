"""An extraction as the nodes and relationships of its article. No database is needed here."""

from bisect import bisect_right
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from kb.document import GENE_KINDS, Entity, Mention
from kb.results import Event, Extraction, Relation
from kb.store.counts import Vote
from kb.store.documents import article_properties
from kb.store.schema import bounded
from kb.store.sentences import sentence_properties
from kb.summary.claims import Claim
from kb.summary.evidence import asserted, find_evidence
from kb.summary.residues import owned_residues
from kb.text.sentence import Sentence

Properties = dict[str, Any]
ARTICLE = 0  # its number among the nodes


@dataclass(frozen=True, slots=True)
class Provenance:
    content: str  # a fingerprint of the record
    reader: str  # a fingerprint of the models, rules and options that read it
    source: str
    version: int  # of the PMID
    order: int  # the rank of its NLM file, or 0
    revised: int = 0  # NLM's date of revision, as 20240131, or 0
    also_in: list[str] | None = None  # other sources with the same record


class SharedNode(NamedTuple):
    """An entity, a residue or a claim: many articles may point to it."""

    labels: list[str]
    properties: Properties
    links: list[list[str]]  # [type, entity id]


@dataclass(frozen=True, slots=True)
class ArticleRows:
    """`subgraph` is a row of store/write_articles.cypher:

    properties  of the article
    nodes       [labels, properties], sentences first
    shared      the ids of the shared nodes and rules that it points to
    links       [source, type, target, properties or None]. Ends are numbers: 0 is the article,
                1 and up count `nodes`, and -1 and down count `shared`.
    graphs      for each sentence: [token texts, token labels, heads, dependents, edge labels]
    """

    id: str
    retracted: bool
    subgraph: Properties
    shared: list[SharedNode]
    votes: list[Vote]


def article_rows(extraction: Extraction, provenance: Provenance) -> ArticleRows:
    subgraph = _Subgraph(extraction)
    for mention in extraction.mentions:
        if subgraph.sentence_at(mention.start):
            subgraph.mention(mention)
    plain = asserted(extraction.events)
    for event in extraction.events:
        subgraph.add_event(event, asserted=event.id in plain)
    for relation in extraction.relations:
        subgraph.add_relation(relation)
    subgraph.add_residues(extraction)
    votes = subgraph.add_evidence(extraction)
    properties = article_properties(extraction.document) | asdict(provenance)
    row = {
        "properties": properties,
        "nodes": subgraph.nodes,
        "shared": list(subgraph.shared),
        "links": subgraph.links,
        "graphs": list(map(_token_graph, extraction.sentences)),
    }
    return ArticleRows(properties["id"], properties["retracted"], row, subgraph.definitions, votes)


def _token_graph(sentence: Sentence) -> list[list[Any]]:
    tokens = [[t.text for t in sentence.tokens], [t.label for t in sentence.tokens]]
    return tokens + [[edge[column] for edge in sentence.edges] for column in range(3)]


class _Subgraph:
    def __init__(self, extraction: Extraction) -> None:
        self.nodes: list[list[Any]] = []
        self.links: list[list[Any]] = []
        self.shared: dict[str, int] = {}
        self.definitions: list[SharedNode] = []
        self._sentences = extraction.sentences
        self._starts = [sentence.start for sentence in extraction.sentences]
        self._mentions: dict[tuple[int, int, str], int] = {}
        self._results: dict[str, int] = {}
        for sentence in extraction.sentences:
            node = self._node(["Sentence", "EvigraphSentence"], sentence_properties(sentence))
            self._link(ARTICLE, "HAS_SENTENCE", node)

    def sentence_at(self, offset: int) -> int | None:
        node = bisect_right(self._starts, offset)
        return node if node and offset < self._sentences[node - 1].end else None

    def mention(self, mention: Mention, sentence: int = 0) -> int:
        """Its node. `sentence` is where it goes if it starts outside the stored ones."""
        key = (mention.start, mention.end, mention.kind)
        if key not in self._mentions:
            properties = {"text": mention.text, "start": key[0], "end": key[1], "kind": key[2]}
            node = self._mentions[key] = self._node(["Mention"], properties)
            self._link(node, "STATED_IN", self.sentence_at(mention.start) or sentence + 1)
            for link in mention.links:
                self._link(node, "REFERS_TO", self._entity(link.entity), method=link.method)
        return self._mentions[key]

    def add_event(self, event: Event, *, asserted: bool) -> None:
        node = self._result(
            "Event",
            event,
            trigger=event.trigger.text,
            start=event.trigger.start,
            end=event.trigger.end,
            negated=event.negated,
            speculated=event.speculated,
            asserted=asserted,
        )
        for position, argument in enumerate(event.arguments):
            filler, role = argument.filler, argument.role
            if isinstance(filler, Event):
                target = self._results[filler.id]
            else:
                target = self.mention(filler, event.sentence)
            self._link(node, role.upper(), target, role=role, position=position, of=argument.of)

    def add_relation(self, relation: Relation) -> None:
        node = self._result("Relation", relation)
        for position, role in enumerate(("Subject", "Object")):
            target = self.mention((relation.subject, relation.object)[position], relation.sentence)
            self._link(node, role.upper(), target, role=role, position=position)

    def add_residues(self, extraction: Extraction) -> None:
        for mention, residue, gene in owned_residues(extraction):
            name = f"{residue.amino_acid}{residue.position or ''}"
            properties = {
                "id": bounded(f"residue:{gene.id}:{name}"),
                "name": name,
                "amino_acid": residue.amino_acid,
                "position": residue.position,
            }
            node = self._share(["Residue"], properties, [["RESIDUE_OF", bounded(gene.id)]])
            self._link(self.mention(mention), "NAMES_RESIDUE", node, mutant=residue.mutant)

    def add_evidence(self, extraction: Extraction) -> list[Vote]:
        votes = []
        for result, claim, stance, direction in find_evidence(extraction):
            self._link(self._results[result.id], stance, self._claim(claim), direction=direction)
            votes.append(Vote(claim.id, stance, direction, result.confidence))
        return votes

    def _result(self, label: str, result: Event | Relation, **more: Any) -> int:
        properties = {"id": result.id, "type": result.type, "confidence": result.confidence}
        node = self._results[result.id] = self._node([label, "EvigraphResult"], properties | more)
        self._link(node, "STATED_IN", result.sentence + 1)
        for position, match in enumerate(result.matches):
            self._link(
                node,
                "MATCHED_BY",
                self.shared.setdefault(match.rule, -1 - len(self.shared)),
                distance=match.distance,
                parts=list(match.parts) if any(match.parts) else None,
                tokens=list(match.tokens),
                position=position,
            )
        return node

    def _entity(self, entity: Entity) -> int:
        labels = ["Entity"]
        properties: Properties = {"id": bounded(entity.id), "name": entity.name}
        # Papers may take one unlinked name for different kinds, so only its mentions have one.
        if entity.kind in GENE_KINDS and not entity.id.startswith("name:"):
            labels.append(entity.kind.title())
            if entity.kind == "gene":
                properties["symbol"] = entity.name
                properties |= {"ncbi_gene": entity.ncbi_gene, "uniprot": entity.uniprot}
        return self._share(labels, properties, [])

    def _claim(self, claim: Claim) -> int:
        properties = {"id": claim.id, "type": claim.type, "mechanism": claim.mechanism}
        ends = [["SOURCE", bounded(claim.source)], ["TARGET", bounded(claim.target)]]
        return self._share(["Claim"], properties, ends)

    def _share(self, labels: list[str], properties: Properties, links: list[list[str]]) -> int:
        if properties["id"] not in self.shared:
            self.shared[properties["id"]] = -1 - len(self.shared)
            self.definitions.append(SharedNode(labels, properties, links))
        return self.shared[properties["id"]]

    def _node(self, labels: list[str], properties: Properties) -> int:
        self.nodes.append([labels, properties])
        return len(self.nodes)

    def _link(self, source: int, kind: str, target: int, **properties: Any) -> None:
        present = {name: value for name, value in properties.items() if value is not None}
        self.links.append([source, kind, target, present or None])
