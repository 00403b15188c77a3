"""The named questions. Each is a file in cypher/questions."""

import json
import re
from collections.abc import Sequence
from typing import Any

from cypher import read_query
from kb.errors import InputError
from kb.questions.filters import UNFILTERED, Filters
from kb.questions.names import article_id, entity_id
from kb.store.answer import Answer
from kb.store.graph import Graph
from kb.store.query import fetch
from kb.store.schema import open_graph

QUESTIONS = {  # with the parameters that their names fill
    "regulators": ("gene",),
    "targets": ("gene",),
    "partners": ("gene",),
    "evidence": ("gene", "other"),
    "paths": ("gene", "other"),
    "contradictions": ("gene",),
    "timeline": ("gene", "other"),
    "article": ("article",),
    "residues": ("gene",),
}


def ask(
    question: str, *names: str, filters: Filters = UNFILTERED, limit: int | None = None
) -> Answer:
    """Answer a named question: `ask("regulators", "STAT3", filters=Filters(since=2010))`."""
    with open_graph() as graph:
        return answer(graph, question, names, filters, limit=limit)


def answer(
    graph: Graph, question: str, names: Sequence[str], filters: Filters, *, limit: int | None = None
) -> Answer:
    return fetch(graph, *_prepared(graph, question, names, filters), limit=limit)


def question_cypher(question: str, *names: str, filters: Filters = UNFILTERED) -> str:
    """The question's query with its values written in, to adapt and run."""
    with open_graph() as graph:
        cypher, parameters = _prepared(graph, question, names, filters)
    values = parameters | parameters["filters"]
    # JSON writes these values as Cypher does, and escapes their quotes.
    return re.sub(r"\$(?:filters\.)?(\w+)", lambda name: json.dumps(values[name[1]]), cypher)


def _prepared(
    graph: Graph, question: str, names: Sequence[str], filters: Filters
) -> tuple[str, dict[str, Any]]:
    if question not in QUESTIONS:
        raise InputError(f"There is no question {question!r}. Ask one of {', '.join(QUESTIONS)}.")
    slots = QUESTIONS[question]
    if len(names) != len(slots) and (names or question != "contradictions"):
        raise InputError(
            f"Ask it as: {question} {' '.join(slots).upper()}. Quote a name that has spaces."
        )
    find = article_id if question == "article" else entity_id
    ids = {slot: find(graph, name) for slot, name in zip(slots, names, strict=False)}
    parameters = dict.fromkeys(slots) | ids | filters.parameters()
    return read_query(f"questions/{question}"), parameters
