"""Score answers against a gold corpus, as the BioNLP 2011 GE organisers do (Kim et al. 2011)."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from kb.corpus.annotations import Annotations, RelationLine
from kb.evaluation.agreement import Agreement
from kb.evaluation.claims import Claim, Claims, align_entities, entity_ids
from kb.evaluation.report import GROUPS, Report, Score, total_of
from kb.evaluation.scope import GE, shared_task, types_in

_Parts = dict[str, dict[str, Score]]


def score(
    gold: Sequence[Annotations], predicted: Sequence[Annotations], *, strict: bool = False
) -> Report:
    """Documents are paired by id. `strict` wants equal spans and whole sub-events."""
    answers = {answer.document.id: answer for answer in predicted}
    task = shared_task(gold)
    left_out = {name: n for name, n in types_in(predicted).items() if task and name not in task}
    main = "events" if any(document.events for document in gold) else "relations"
    parts: _Parts = defaultdict(lambda: defaultdict(Score))
    by_document = {}
    for document in gold:
        silent = Annotations(document.document, document.spans)
        answer = answers.get(document.document.id, silent)
        own = _score_document(document, answer, task, strict=strict)
        total = by_document[document.document.id] = total_of(own[main].values())
        is_full_text = document.document.id.startswith("PMC")
        own["sources"] = {"full text" if is_full_text else "abstracts": total}
        for part, scores in own.items():
            for name, value in scores.items():
                parts[part][name] += value

    def annotated(part: str) -> dict[str, Score]:
        return dict(sorted(parts[part].items())) if total_of(parts[part].values()).gold else {}

    events = annotated("events")
    groups = GROUPS if task == GE else {}
    in_order = {name: events[name] for names in groups.values() for name in names if name in events}
    return Report(
        total=total_of(by_document.values()),
        by_type=in_order | events | annotated("relations") | annotated("equivalences"),
        by_group={g: total_of(events.get(name, Score()) for name in groups[g]) for g in groups},
        by_source=annotated("sources") if len(parts["sources"]) > 1 else {},
        by_document=by_document,
        sites=_with_total(annotated("sites")),
        modifications=_with_total(annotated("modifications")),
        terms=annotated("terms"),
        entities=annotated("entities") if parts["entities"]["exact"].f < 100 else {},
        left_out=left_out,
        missing=tuple(name for name in by_document if name not in answers),
    )


def right_answers(
    gold: Annotations, answer: Annotations, *, strict: bool = False
) -> set[str | RelationLine]:
    """The answer's events, by id, and its relations that match something in gold."""
    ours, theirs = (Claims(side, gold, strict=strict) for side in (answer, gold))
    agreement = Agreement(gold, strict=strict)
    claims: dict[str | RelationLine, Claim] = {i: ours.event(i) for i in answer.events}
    claims |= {line: ours.relation(line) for line in answer.relations}
    wanted = theirs.events() + theirs.relations()
    return {key for key, c in claims.items() if any(agreement.claims(c, w) for w in wanted)}


def _score_document(
    gold: Annotations, answer: Annotations, task: frozenset[str] | None, *, strict: bool
) -> _Parts:
    ours, theirs = (Claims(side, gold, strict=strict, types=task) for side in (answer, gold))
    agreement = Agreement(gold, strict=strict)

    def by_type(claims: Callable[[Claims], list[Claim]]) -> dict[str, Score]:
        sides: dict[str, tuple[list[Claim], list[Claim]]] = defaultdict(lambda: ([], []))
        for index, side in enumerate((ours, theirs)):
            for claim in claims(side):
                sides[claim.type][index].append(claim)
        return {name: _count(*both, agreement.claims) for name, both in sides.items()}

    terms = ours.terms(), theirs.terms()
    return {
        "events": by_type(Claims.events),
        "relations": by_type(Claims.relations),
        "equivalences": by_type(Claims.equivalences),
        "sites": by_type(Claims.sites),
        "modifications": by_type(Claims.modifications),
        "terms": {
            "span rule": _count(*terms, agreement.spans),
            "head": _count(*terms, agreement.heads),
            "exact": _count(*terms, agreement.exact_spans),
        },
        "entities": {
            "overlap": _count_entities(gold, answer, strict=False),
            "exact": _count_entities(gold, answer, strict=True),
        },
    }


def _count[Item](
    answers: Sequence[Item], gold: Sequence[Item], agree: Callable[[Item, Item], bool]
) -> Score:
    pairs = [(i, j) for i, a in enumerate(answers) for j, g in enumerate(gold) if agree(a, g)]
    right, found = len({i for i, _ in pairs}), len({j for _, j in pairs})
    repeats = max(0, right - found)  # saying a right thing twice neither earns nor costs
    return Score(len(gold), found, len(answers) - repeats, right - repeats)


def _count_entities(gold: Annotations, answer: Annotations, *, strict: bool) -> Score:
    found, aligned = entity_ids(answer), align_entities(gold, answer, strict=strict)
    right = [aligned[span_id] for span_id in found if span_id in aligned]
    return Score(len(entity_ids(gold)), len(set(right)), len(found), len(right))


def _with_total(scores: dict[str, Score]) -> dict[str, Score]:
    return scores and scores | {"all": total_of(scores.values())}
