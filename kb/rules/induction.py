"""Rules from one annotated example: the shortest paths from its trigger to its arguments."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

import networkx as nx

from kb.rules.labels import token_label
from kb.rules.routes import routes, undirected
from kb.rules.rule import MAX_NODES, TRIGGER, Rule, RuleNode, make_rule
from kb.text.sentence import Edge, Sentence

_MAX_UNIONS = 8  # choices of one shortest path for each argument


def induce(
    sentence: Sentence, marked: Sequence[tuple[int, RuleNode]], task: str, type: str, criterion: str
) -> Iterator[Rule]:
    """The unions of paths from the first marked token to each of the others.

    `marked` gives those tokens their roles, and their labels unless these are empty.
    """
    graph = undirected(sentence.edges)
    graph.add_nodes_from(range(len(sentence.tokens)))
    anchor, *ends = (token for token, _ in marked)
    if not all(nx.has_path(graph, anchor, end) for end in ends):
        return
    roles = dict(marked)
    choices = product(*(list(islice(routes(graph, anchor, end), _MAX_UNIONS)) for end in ends))
    for paths in islice(choices, _MAX_UNIONS):
        edges = {step.edge for path in paths for step in path}
        tokens = [anchor, *sorted({token for edge in edges for token in edge[:2]} - {anchor})]
        if len(tokens) > MAX_NODES:
            continue
        nodes = []
        for token in tokens:
            label, role = roles.get(token, ("", ""))
            named = token == anchor or role == TRIGGER
            label = label or token_label(criterion, sentence.tokens[token], trigger=named)
            nodes.append(RuleNode(label, role))
        arcs = [Edge(tokens.index(h), tokens.index(d), label) for h, d, label in edges]
        yield make_rule(task, type, nodes, arcs)
