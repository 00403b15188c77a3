"""Counts of right and wrong answers, and the scores that follow from them."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields

GROUPS = {
    "simple": (
        "Gene_expression",
        "Transcription",
        "Protein_catabolism",
        "Phosphorylation",
        "Localization",
    ),
    "binding": ("Binding",),
    "regulation": ("Regulation", "Positive_regulation", "Negative_regulation"),
}


@dataclass(frozen=True, slots=True)
class Score:
    """Precision, recall and F run from 0 to 100."""

    gold: int = 0
    gold_matched: int = 0
    answers: int = 0
    answers_matched: int = 0

    @property
    def precision(self) -> float:
        return 100 * self.answers_matched / self.answers if self.answers else 0.0

    @property
    def recall(self) -> float:
        return 100 * self.gold_matched / self.gold if self.gold else 0.0

    @property
    def f(self) -> float:
        both = self.precision + self.recall
        return 2 * self.precision * self.recall / both if both else 0.0

    def __add__(self, other: Score) -> Score:
        return Score(
            self.gold + other.gold,
            self.gold_matched + other.gold_matched,
            self.answers + other.answers,
            self.answers_matched + other.answers_matched,
        )


def total_of(scores: Iterable[Score]) -> Score:
    return sum(scores, Score())


@dataclass(frozen=True, slots=True)
class Band:
    """The answers whose confidence lies between two bounds."""

    low: float
    high: float
    answers: int
    predicted_precision: float  # their mean confidence, from 0 to 100
    observed_precision: float


@dataclass(frozen=True, slots=True)
class Report:
    """A part that the gold corpus does not annotate is empty."""

    total: Score  # events with their core arguments (task 1); relations if gold has no events
    by_type: dict[str, Score]  # event types, relation types and Equivalence
    by_group: dict[str, Score]  # simple, binding and regulation, on a corpus of GE's types
    by_source: dict[str, Score]  # the total for abstracts and for full text, if gold has both
    by_document: dict[str, Score]  # the total for each document
    sites: dict[str, Score]  # task 2, by role, and "all"
    modifications: dict[str, Score]  # task 3: Negation, Speculation and "all"
    terms: dict[str, Score]  # the terms of relations, matched by "span rule", "head" and "exact"
    entities: dict[str, Score]  # "overlap" and "exact", if the answers found their own
    left_out: dict[str, int]  # how many answers of each type lie outside the corpus's task
    missing: tuple[str, ...]  # documents without an answer; all of their annotations are missed
    calibration: tuple[Band, ...] = ()  # only when a model ran

    def as_json(self) -> dict[str, object]:
        return {field.name: _plain(getattr(self, field.name)) for field in fields(self)}


def _plain(value: object) -> object:
    match value:
        case Score():
            rates = {"precision": value.precision, "recall": value.recall, "f": value.f}
            return rates | asdict(value)
        case Band():
            return asdict(value)
        case dict():
            return {key: _plain(inner) for key, inner in value.items()}
        case tuple():
            return [_plain(inner) for inner in value]
    return value
