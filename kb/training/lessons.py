"""What a task is learned from: examples, and the schema that they show."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from kb.corpus.annotations import Annotations, RelationLine
from kb.errors import InputError
from kb.evaluation.scope import types_in
from kb.results import EQUIVALENCE
from kb.rules.rule import SUBJECT
from kb.tasks.schema import Schema
from kb.text.analyser import Analyser
from kb.training.examples import Example, place
from kb.training.progress import steps

_RARE_SHAPE = 0.004  # of a type's events


@dataclass(frozen=True, slots=True)
class Lessons:
    examples: list[Example]
    schema: Schema
    annotated: Counter[str]  # events and relations, by type
    unused: Counter[tuple[str, str]]  # by type and reason


def prepare(corpora: Sequence[Sequence[Annotations]], analyser: Analyser) -> Lessons:
    """Each corpus teaches only the types that it annotates."""
    examples: list[Example] = []
    annotated: Counter[str] = Counter()
    unused: Counter[tuple[str, str]] = Counter()
    unordered: set[str] = set()
    for corpus in corpora:
        if not any(gold.events for gold in corpus):
            corpus = [_with_equivalences(gold) for gold in corpus]
        types = types_in(corpus)
        annotated += types
        bare = any(not event.arguments for gold in corpus for event in gold.events.values())
        for gold in steps(corpus, "Analysing"):
            unordered |= gold.unordered
            analysis = analyser.analyse(gold.document, every_sentence=bare)
            examples += place(gold, analysis, frozenset(types), unused)
    if not any(example.frames for example in examples):
        reasons = "".join(f" {n} {type}: {reason}." for (type, reason), n in unused.items())
        raise InputError(f"The corpus has no event or relation to learn from.{reasons}")
    return Lessons(examples, _schema(examples, unordered), annotated, unused)


def _with_equivalences(gold: Annotations) -> Annotations:
    """In a corpus of relations, the Equiv lines are one more."""
    pairs = (pair for group in gold.equivalences for pair in combinations(group, 2))
    relations = [*gold.relations, *(RelationLine(EQUIVALENCE, *pair) for pair in pairs)]
    return replace(gold, relations=relations, unordered=gold.unordered | {EQUIVALENCE})


def _schema(examples: Iterable[Example], unordered: set[str]) -> Schema:
    seen: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    details: dict[str, set[str]] = defaultdict(set)
    nestable: set[str] = set()
    for example in examples:
        nestable |= example.inner_types
        for frame in sorted(example.frames):
            seen[frame.type][tuple(role for role, _ in frame.arguments)] += 1
        for pair in example.details:
            details[pair.type].add(pair.role)
    shapes = {
        type: [list(shape) for shape, n in counts.most_common() if n > _RARE_SHAPE * counts.total()]
        for type, counts in sorted(seen.items())
    }
    relations = [type for type in shapes if shapes[type] == [[SUBJECT]]]
    terms = {t: sorted(details[t].difference(*shapes[t])) for t in shapes if t in details}
    return Schema(shapes, terms, relations, sorted(unordered & set(relations)), sorted(nestable))
