"""Whether answers are right as often as their confidence says."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean

from kb.corpus.annotations import Annotations, RelationLine
from kb.corpus.convert import to_annotations
from kb.evaluation.report import Band
from kb.evaluation.score import right_answers
from kb.results import EQUIVALENCE, Extraction

_BANDS = 10


def verdicts(
    gold: Annotations, answer: Annotations, extraction: Extraction, *, strict: bool
) -> Iterator[tuple[float, bool]]:
    """The confidence of each result that is left in the answer, and whether it is right."""
    whole = to_annotations(extraction)
    keys: list[str | RelationLine] = [*whole.events, *whole.relations]
    confidences = [event.confidence for event in extraction.events]
    confidences += [r.confidence for r in extraction.relations if r.type != EQUIVALENCE]
    left = {*answer.events, *answer.relations}
    right = right_answers(gold, answer, strict=strict)
    for key, confidence in zip(keys, confidences, strict=True):
        if key in left:
            yield confidence, key in right


def confidence_bands(judged: Iterable[tuple[float, bool]]) -> tuple[Band, ...]:
    bands = defaultdict(list)
    for confidence, is_right in judged:
        bands[min(int(confidence * _BANDS), _BANDS - 1)].append((confidence, is_right))
    return tuple(
        Band(
            low=number / _BANDS,
            high=(number + 1) / _BANDS,
            answers=len(members),
            predicted_precision=100 * fmean(confidence for confidence, _ in members),
            observed_precision=100 * fmean(is_right for _, is_right in members),
        )
        for number, members in sorted(bands.items())
    )
