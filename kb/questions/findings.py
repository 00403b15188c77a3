"""A stored event or relation with all that is needed to read it."""

from dataclasses import dataclass
from typing import Any

from kb.store.graph import Row
from kb.store.sentences import token_graph


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    start: int  # in the article's text
    end: int


@dataclass(frozen=True, slots=True)
class Participant:
    """A mention, or else a nested event."""

    role: str
    of: int | None  # for a site: the index of the argument that it is part of
    mention: Span | None
    entities: list[dict[str, str]]  # id, name and method; for a gene also ncbi_gene and uniprot
    event: Statement | None


@dataclass(frozen=True, slots=True)
class RuleMatch:
    rule: str
    distance: float
    structure: float
    labels: float
    direction: float
    tokens: list[Span]  # one for each of the rule's nodes


@dataclass(frozen=True, slots=True)
class Statement:
    id: str
    type: str
    trigger: Span | None  # a relation has none
    confidence: float
    negated: bool
    speculated: bool
    asserted: bool  # no negation or speculation in it, or around it
    arguments: list[Participant]
    matches: list[RuleMatch]
    claims: list[dict[str, str | None]]  # source, type, target, mechanism, direction and stance


@dataclass(frozen=True, slots=True)
class Finding(Statement):
    sentence: Span
    article: dict[str, Any]  # id, pmid, doi, title, year, journal and retracted


def to_finding(row: Row) -> Finding:
    """From a row of fragments/details.cypher."""
    parts = {part["id"]: part for part in row["parts"]}
    sentence = row["sentence"]
    text, offset = sentence["text"], sentence["start"]
    spans = [Span(token.text, token.start, token.end) for token in token_graph(sentence)[0]]

    def participant(role: str, of: int | None, filler: Row) -> Participant:
        if "id" in filler:
            return Participant(role, of, None, [], Statement(**fields(parts[filler["id"]])))
        mention = Span(filler["text"], filler["start"], filler["end"])
        return Participant(role, of, mention, filler["links"], None)

    def match(row: Row) -> RuleMatch:
        structure, labels, direction = row.get("parts", (0.0, 0.0, 0.0))
        tokens = [spans[token] for token in row["tokens"]]
        return RuleMatch(row["rule"], row["distance"], structure, labels, direction, tokens)

    def fields(part: Row) -> Row:
        has_trigger = "trigger" in part
        return {name: part[name] for name in ("id", "type", "confidence", "claims")} | {
            "trigger": Span(part["trigger"], part["start"], part["end"]) if has_trigger else None,
            "negated": part.get("negated", False),
            "speculated": part.get("speculated", False),
            "asserted": part.get("asserted", True),
            "arguments": [participant(**argument) for argument in part["arguments"]],
            "matches": list(map(match, part["matches"])),
        }

    whole = Span(text, offset, offset + len(text))
    return Finding(**fields(parts[row["id"]]), sentence=whole, article=row["article"])
