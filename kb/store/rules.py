"""Rules as subgraphs, and pruning by Cypher."""

from bisect import bisect_left
from collections.abc import Sequence
from hashlib import blake2b
from itertools import accumulate, batched
from typing import Any

from kb.errors import DatabaseError
from kb.matching.pruning import Rulebook
from kb.rules.rule import Origin, Rule, RuleNode
from kb.store.graph import Batch, Graph, Row, Run
from kb.text.sentence import Edge

RULES_A_QUERY = 5000


def install_rules(graph: Graph, rulebook: Rulebook) -> None:
    """Add the rules and their signatures. Other rulebooks stay: a load may be using them."""
    rows = [_rule_row(rule) for rule in rulebook.rules]
    digest = blake2b(repr(rows).encode(), digest_size=8).hexdigest()
    if graph.read("store/rulebook", id=_id(rulebook)) == [{"digest": digest}]:
        return
    for part in batched(rows, RULES_A_QUERY, strict=False):
        _write_alone(graph, "store/write_rules", batch=Batch(rules=part))
    install_signatures(graph, rulebook, digest)


def install_signatures(graph: Graph, rulebook: Rulebook, digest: str | None = None) -> None:
    """All that pruning needs. A `digest` of the rules records that they are stored too."""
    if not digest and graph.read("store/rulebook", id=_id(rulebook)):
        return
    signatures = sorted(rulebook.signatures)
    properties = {
        "id": _id(rulebook),
        "digest": digest,
        "by_rarest": [bisect_left(signatures, (n,)) for n in range(len(rulebook.labels) + 1)],
        "starts": [0, *accumulate(len(signature) - 1 for signature in signatures)],
        "labels": [label for signature in signatures for label in signature[1:]],
    }
    _write_alone(graph, "store/write_rulebook", rulebook=properties)


def retire_rules(graph: Graph, rulebook: Rulebook) -> None:
    """Drop the rules that are neither in use nor behind a stored result.

    Call it only while no other load runs.
    """
    rules = [rule.id for rule in rulebook.rules]
    _write_alone(graph, "store/retire_rules", id=_id(rulebook), rules=rules)


def stored_rules(graph: Graph, ids: Sequence[str]) -> dict[str, Rule]:
    return {row["rule"]["id"]: _to_rule(**row) for row in graph.read("store/rules", ids=list(ids))}


class CypherPruner:
    def __init__(self, graph: Graph, rulebook: Rulebook) -> None:
        self._graph = graph
        self._id = _id(rulebook)
        signatures = rulebook.signatures
        self._numbers = sorted(range(len(signatures)), key=signatures.__getitem__)

    def __call__(self, sentences: Sequence[list[int]]) -> list[list[int]]:
        if not sentences:
            return []
        rows = self._graph.read("store/prune", id=self._id, batch=Batch(sentences=list(sentences)))
        if not rows:
            raise DatabaseError("The rules in use are no longer in the graph. Run the load again.")
        return [[self._numbers[place] for place in met] for met in rows[0]["met"]]


def _id(rulebook: Rulebook) -> str:
    return f"rulebook:{rulebook.key}"


def _write_alone(graph: Graph, name: str, **parameters: Any) -> None:
    def work(run: Run) -> None:
        run("store/lock")
        run(name, **parameters)

    graph.transact(work)


def _rule_row(rule: Rule) -> list[Any]:
    properties = {
        "id": rule.id,
        "task": rule.task,
        "type": rule.type,
        "precision": rule.precision,
        "support": rule.support,
        "own": rule.own,
    }
    if rule.origin:
        properties |= {f"origin_{name}": value for name, value in rule.origin._asdict().items()}
    return [properties, [list(node) for node in rule.nodes], [list(edge) for edge in rule.edges]]


def _to_rule(rule: Row, nodes: list[list[str]], edges: list[list[Any]]) -> Rule:
    origin = [rule.pop(f"origin_{name}", None) for name in Origin._fields]
    return Rule(
        **rule,
        nodes=tuple(map(RuleNode._make, nodes)),
        edges=tuple(map(Edge._make, edges)),
        origin=None if origin[0] is None else Origin._make(origin),
    )
