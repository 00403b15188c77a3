"""The file form of rules: a line each, with tabs between the columns of HEADER.

Nodes are numbered from 0 and written `Role=label`, or `label` when they have no role.
An edge is `head label dependent`:

    Trigger=induc Theme=<gene> product      0 obj 2, 2 nmod:of 1
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from kb.errors import ModelError
from kb.rules.rule import Origin, Rule, RuleNode
from kb.text.sentence import Edge

HEADER = "id\ttask\ttype\tnodes\tedges\tsupport\tprecision\tdocument\tstart\tend"


def format_rules(rules: Iterable[Rule]) -> str:
    return "".join(f"{line}\n" for line in (HEADER, *map(_line, rules)))


def _line(rule: Rule) -> str:
    nodes = " ".join(f"{role}={label}" if role else label for label, role in rule.nodes)
    edges = ", ".join(f"{head} {label} {dependent}" for head, dependent, label in rule.edges)
    figures = rule.support, f"{rule.precision:.2f}", *(rule.origin or ("", "", ""))
    return "\t".join(map(str, (rule.id, rule.task, rule.type, nodes, edges, *figures)))


def read_rules(path: Path) -> list[Rule]:
    """As `format_rules` wrote them: ids and node order are trusted."""
    rules = []
    for number, line in enumerate(path.read_text("utf-8").splitlines()[1:], 2):
        try:
            id, task, type, nodes, edges, support, precision, document, *span = line.split("\t")
            origin = Origin(document, int(span[0]), int(span[1])) if document else None
            graph = parse_graph(nodes, edges)
            rules.append(Rule(id, task, type, *graph, int(support), float(precision), origin))
        except ValueError, IndexError:
            columns = HEADER.replace("\t", ", ")
            raise ModelError(f"{path}, line {number}: not a rule. Expected {columns}.") from None
    return rules


def parse_graph(nodes: str, edges: str) -> tuple[tuple[RuleNode, ...], tuple[Edge, ...]]:
    return tuple(map(_node, nodes.split())), _edges(edges)


@cache
def _node(text: str) -> RuleNode:
    role, _, label = text.rpartition("=")
    return RuleNode(label, role)


@cache
def _edges(text: str) -> tuple[Edge, ...]:
    triples = (edge.split() for edge in text.split(",") if edge)
    return tuple(Edge(int(head), int(dependent), label) for head, label, dependent in triples)
