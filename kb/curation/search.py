"""Search by example: a sentence becomes a rule, which is matched against the stored parses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kb.errors import InputError
from kb.rules.rule import Rule
from kb.store.graph import Graph, Row

if TYPE_CHECKING:
    from kb.curation.nearest import Near

MAX_DISTANCE = 10.0  # the default; 0 is an exact match, and 30 the farthest there is


@dataclass(frozen=True, slots=True)
class Filler:
    slot: str  # the text in the example's brackets
    text: str
    start: int  # in the sentence, end exclusive
    end: int
    entities: list[dict[str, str]]  # id and name


@dataclass(frozen=True, slots=True)
class Hit:
    distance: float
    sentence: str
    article: str  # its id
    pmid: str | None
    title: str
    year: int | None
    retracted: bool
    slots: list[Filler]  # in the example's order
    words: list[tuple[int, int]]  # the spans, in the sentence, of the rule's other nodes


@dataclass(frozen=True, slots=True)
class Search:
    rule: Rule  # what the example became
    left_out: list[str]  # the example's words that are not in it
    hits: list[Hit]  # nearest first


def find(
    graph: Graph, example: str, *, limit: int = 20, max_distance: float = MAX_DISTANCE
) -> Search:
    """Sentences built like "[IL-4] induces the expression of [CD23]".

    Any entity fills a slot in brackets, and a gene outside brackets stands for itself. The rule
    has the words that connect those, and any word in {braces}.
    """
    from kb.curation.examples import read_example  # these two load the models
    from kb.curation.nearest import nearest, search_rule

    if limit < 1 or not max_distance >= 0:
        raise InputError("The limit must be at least 1, and the distance at least 0.")
    marked = read_example(example)
    rule = search_rule(marked)
    matches = nearest(graph, rule, max_distance, limit)
    rows = graph.read("curation/hit_sentences", keys=[match.sentence for match in matches])
    by_key, slots = {row["key"]: row for row in rows}, [part.text for part in marked.parts]
    hits = [_hit(m, by_key[m.sentence], rule, slots) for m in matches if m.sentence in by_key]
    return Search(rule, marked.left_out(rule), hits)


def _hit(match: Near, row: Row, rule: Rule, slots: Sequence[str]) -> Hit:
    text, spans = row["text"], {n.role: s for n, s in zip(rule.nodes, match.spans, strict=True)}
    fillers = []
    for number, slot in enumerate(slots, 1):
        start, end = spans[f"Slot{number}"]
        entities = [entity for *span, entity in row["links"] if span == [start, end]]
        fillers.append(Filler(slot, text[start:end], start, end, entities))
    words = sorted(set(match.spans) - {(filler.start, filler.end) for filler in fillers})
    return Hit(match.distance, text, **row["article"], slots=fillers, words=words)
