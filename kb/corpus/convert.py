"""State an extraction as standoff annotations."""

import re
from collections import Counter
from dataclasses import replace
from itertools import count

from kb.corpus.annotations import Annotations, EventLine, RelationLine, TextSpan
from kb.document import Mention
from kb.results import EQUIVALENCE, INTERACTION, Argument, Extraction
from kb.tasks.schema import NEGATION, SPECULATION

_TERM_KINDS = ("term", "residue")


def to_annotations(extraction: Extraction) -> Annotations:
    """Given entities keep their T ids, and the document's mentions are all of the entities.

    Events, and relations other than Equivalence, stay in the extraction's order.
    """
    spans: dict[str, TextSpan] = {}
    ids: dict[TextSpan, str] = {}
    entities = [m for m in extraction.mentions if m.kind not in _TERM_KINDS or m.given_type]
    for mention in entities:
        if mention.given_id and re.fullmatch(r"T\d+", mention.given_id):
            spans.setdefault(mention.given_id, _span(mention))
    numbers = count(max((int(span_id[1:]) for span_id in spans), default=0) + 1)

    def span_id(span: TextSpan) -> str:
        if span not in ids:
            ids[span] = f"T{next(numbers)}"
            spans[ids[span]] = span
        return ids[span]

    def mention_id(mention: Mention) -> str:
        span = _span(mention)
        if mention.given_id and spans.get(mention.given_id) == span:
            return mention.given_id
        return span_id(span)

    named = tuple(replace(mention, given_id=mention_id(mention)) for mention in entities)
    result = Annotations(
        replace(extraction.document, mentions=named), spans, unordered=frozenset({INTERACTION})
    )
    event_ids = {event.id: f"E{n}" for n, event in enumerate(extraction.events, 1)}
    for number, event in enumerate(extraction.events, 1):
        trigger = span_id(TextSpan(event.type, event.trigger.start, event.trigger.end))
        fillers = [
            mention_id(a.filler) if isinstance(a.filler, Mention) else event_ids[a.filler.id]
            for a in event.arguments
        ]
        arguments = tuple(zip(_numbered_roles(event.arguments), fillers, strict=True))
        result.events[f"E{number}"] = EventLine(event.type, trigger, arguments)
        if event.negated:
            result.modifications.append((NEGATION, f"E{number}"))
        if event.speculated:
            result.modifications.append((SPECULATION, f"E{number}"))
    for relation in extraction.relations:
        ends = mention_id(relation.subject), mention_id(relation.object)
        if relation.type == EQUIVALENCE:
            _join(result.equivalences, ends)
        else:
            result.relations.append(RelationLine(relation.type, *ends))
    return result


def _span(mention: Mention) -> TextSpan:
    own_type = "Entity" if mention.kind in _TERM_KINDS else mention.kind
    span_type = mention.given_type or ("Protein" if own_type == "gene" else own_type)
    return TextSpan("_".join(span_type.split()), mention.start, mention.end, mention.fragments)


def _numbered_roles(arguments: tuple[Argument, ...]) -> list[str]:
    """Theme, Theme2 and so on. A site takes the number of the argument that it is part of."""
    seen: Counter[str] = Counter()
    numbers = []
    for argument in arguments:
        seen[argument.role] += 1
        numbers.append(seen[argument.role])
    numbers = [numbers[i if a.of is None else a.of] for i, a in enumerate(arguments)]
    return [a.role + (str(n) if n > 1 else "") for a, n in zip(arguments, numbers, strict=True)]


def _join(groups: list[tuple[str, ...]], pair: tuple[str, str]) -> None:
    """An Equiv line lists all of the names of one entity."""
    linked = [group for group in groups if set(group) & set(pair)]
    members = dict.fromkeys(member for group in (*linked, pair) for member in group)
    groups[:] = [*(group for group in groups if group not in linked), tuple(members)]
