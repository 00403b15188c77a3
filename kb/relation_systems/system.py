"""A trained system: term detectors and relation classifiers, and how their answers combine."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError
from scipy.special import expit

from kb.document import Document, Mention, position
from kb.errors import ModelError
from kb.relation_systems import SYSTEM_FILE
from kb.relation_systems.getm import GetmRelations, WindowTerms
from kb.relation_systems.passages import Pair, Passage, RelationClassifier, TermDetector
from kb.relation_systems.tees import TeesEdges, TeesTerms
from kb.results import Extraction, Relation
from kb.text.analyser import Analyser, Analysis

FORMAT_VERSION = 1


@dataclass(frozen=True)
class System:
    terms: Annotated[TeesTerms | WindowTerms, Field(discriminator="kind")]
    classifiers: list[Annotated[TeesEdges | GetmRelations, Field(discriminator="kind")]]
    combination: Literal["intersection", "union"] = "union"
    format_version: Annotated[int, Field(le=FORMAT_VERSION)] = FORMAT_VERSION

    def save(self, folder: Path) -> None:
        (folder / SYSTEM_FILE).write_bytes(TypeAdapter(System).dump_json(self))

    @staticmethod
    def load(folder: Path) -> System:
        path = folder / SYSTEM_FILE
        try:
            return TypeAdapter(System).validate_json(path.read_bytes())
        except ValidationError as error:
            if any(problem["loc"] == ("format_version",) for problem in error.errors()):
                raise ModelError(f"{path}: made by a newer Evigraph. Upgrade to use it.") from error
            raise ModelError(f"{path}: the file is damaged. Train the system again.") from error

    def extract(self, documents: Sequence[Document]) -> list[Extraction]:
        analyses = self._analyser.analyse_all(documents)
        passages = [[Passage(sentence) for sentence in a.sentences] for a in analyses]
        return relate(self.terms, self, analyses, passages)

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser()

    def classify(self, pairs: Sequence[Pair]) -> list[dict[str, float]]:
        combine = set.intersection if self.combination == "intersection" else set.union
        return [
            {
                name: fmean(answer[name] for answer in answers if name in answer)
                for name in sorted(combine(*map(set, answers)))
            }
            for answers in zip(*(each.classify(pairs) for each in self.classifiers), strict=True)
        ]


def relate(
    detector: TermDetector,
    classifier: RelationClassifier,
    analyses: Sequence[Analysis],
    passages: Sequence[Sequence[Passage]],
) -> list[Extraction]:
    """The relations in each document's passages. No rule proposed them, so they have no matches."""
    pairs = [pair for own in passages for p in own for pair in detector.candidates(p)]
    found: dict[Passage, list[tuple[str, int, int, float]]] = defaultdict(list)
    for (passage, gene, term), margins in zip(pairs, classifier.classify(pairs), strict=True):
        found[passage] += [(name, gene, term, margin) for name, margin in margins.items()]
    extractions = []
    for analysis, own in zip(analyses, passages, strict=True):
        document = analysis.document
        relations = tuple(
            _relation(document, number, passage, *answer)
            for number, passage in enumerate(own)
            for answer in found[passage]
        )
        mentions = dict.fromkeys([*analysis.mentions, *(r.object for r in relations)])
        in_order = tuple(sorted(mentions, key=position))
        extractions.append(Extraction(document, analysis.sentences, in_order, (), relations))
    return extractions


def _relation(
    document: Document,
    number: int,
    passage: Passage,
    name: str,
    gene: int,
    term: int,
    margin: float,
) -> Relation:
    subject, head = passage.tokens[gene].mention, passage.tokens[term]
    assert subject is not None
    named = Mention(head.start, head.end, head.text, "term")
    relation_id = f"{document.id}:{name}:{subject.start}:{head.start}"
    return Relation(relation_id, name, subject, named, number, (), float(expit(margin)))
