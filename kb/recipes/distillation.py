"""A pair network that learns from an ensemble.

A network and a perceptron are trained for each fold. Their scores on their own held-out folds
train the judge and choose the cut-offs. Their average then labels unannotated sentences, and one
network learns from those and from the corpus. Only that one is shipped.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from scipy.special import expit

from kb.document import Document
from kb.perceptron import Reals
from kb.recipes.export import export_network
from kb.recipes.pair_network import PairScorer, Size
from kb.recipes.pair_training import Case, fit, make_case, predict
from kb.recipes.sources import Sources
from kb.recipes.unlabelled import unlabelled_sentences
from kb.tasks import pair_network
from kb.tasks.assembly import FLOOR
from kb.tasks.pair_features import PairFeatures
from kb.tasks.pair_network import Query
from kb.tasks.schema import MODIFIERS
from kb.tasks.task import SCORED, Task
from kb.text.analyser import Analyser
from kb.text.segment import sentence_spans
from kb.training.examples import FOLDS, Example
from kb.training.fitting import UNKNOWN
from kb.training.lessons import Lessons
from kb.training.proposing import Proposed, Proposing, proposing_rules, targets
from kb.training.scorers import train_pairs

_NETWORK_SHARE = 0.65  # of the ensemble's log-odds
_POLISH_RATE = 7e-4
_RARE = 60  # examples of a class, below which it is learned anew in polishing
_STRETCH = 12  # sentences
_SAMPLE = 3000  # sentences that show the range of each layer's inputs


@dataclass(frozen=True, slots=True)
class Distiller:
    sources: Sources
    size: Size
    epochs: int
    unlabelled: int  # sentences

    def __call__(
        self, items: Sequence[Proposed], proposing: Proposing, folder: Path, seed: int
    ) -> list[Reals]:
        schema = proposing.schema
        cases = [make_case(item, targets(item, schema)) for item in items]
        with TemporaryDirectory() as scratch:
            held_out = train_pairs(items, proposing, Path(scratch), seed)
            perceptron = PairFeatures(Path(scratch))
        teachers = []
        for fold in range(FOLDS):
            held = [i for i, item in enumerate(items) if item.example.fold == fold]
            seen = [
                case for case, item in zip(cases, items, strict=True) if item.example.fold != fold
            ]
            teachers.append(fit([seen] * self.epochs, schema, self.size, seed + fold))
            for i, scores in zip(
                held, predict(teachers[-1], [cases[i] for i in held]), strict=True
            ):
                held_out[i] = _blend([scores], held_out[i])
        taught = list(islice(self._taught(proposing, teachers, perceptron), self.unlabelled))
        chance = random.Random(seed)
        epochs = [cases + chance.sample(taught, len(taught) // 2) for _ in range(self.epochs // 2)]
        student = fit(epochs, schema, self.size, seed, start=teachers[0])
        torch.save(student.state_dict(), self.sources.work / f"{folder.name}.pt")
        _export(student, cases, folder)
        return held_out

    def polish(self, task: Task, lessons: Lessons) -> None:
        """End a distilled task's training on labelled sentences alone, and take their rules."""
        schema = task.schema
        proposing = proposing_rules(lessons.examples, schema, task.name)
        cases, positives = [], np.zeros(schema.outputs)
        for item in proposing.propose(lessons.examples):
            known = targets(item, schema)
            # A rare class that hears "no" from every other trigger learns never to say yes.
            known[:, : -len(MODIFIERS)][item.proposals.nearest < 0] = UNKNOWN
            positives += (known == 1).sum(0)
            cases.append(make_case(item, known))
        student = PairScorer(self.size, schema.outputs, len(schema.classes))
        student.load_state_dict(torch.load(self.sources.work / f"{task.name}.pt"))
        for weights in student.output.parameters():
            weights.data[torch.from_numpy((positives > 0) & (positives < _RARE))] = 0
        _export(fit([cases] * 3, schema, self.size, 0, student, _POLISH_RATE), cases, task.folder)
        tolerances = task.tolerances | {SCORED: proposing.tolerance}
        schema = replace(schema, nestable=lessons.schema.nestable)
        replace(task, schema=schema, tolerances=tolerances).save({SCORED: proposing.rules})

    def _taught(
        self, proposing: Proposing, teachers: list[PairScorer], perceptron: PairFeatures
    ) -> Iterator[Case]:
        examples = unlabelled_examples(self.sources, frozenset(proposing.schema.shapes))
        while batch := list(islice(examples, 2000)):
            items = proposing.propose(batch)
            blank = [make_case(item, np.empty(0, np.float32)) for item in items]
            queries = [Query(i.example.sentence, i.paths, i.proposals.pairs) for i in items]
            opinions = (perceptron(queries), *(predict(teacher, blank) for teacher in teachers))
            for item, linear, *scores in zip(items, *opinions, strict=True):
                blended = _blend(scores, linear)
                best = blended[:, : -len(MODIFIERS)].max(1)
                if best.max() > FLOOR - 1:  # the others teach little
                    soft = expit(blended)
                    soft[best < -1, -len(MODIFIERS) :] = UNKNOWN
                    yield make_case(item, soft)


def _export(network: PairScorer, cases: list[Case], folder: Path) -> None:
    sample, path = cases[:: 1 + len(cases) // _SAMPLE], folder / pair_network.FILE
    export_network(network, lambda: predict(network, sample), path, exact=["output"])


def _blend(networks: Sequence[Reals], perceptron: Reals) -> Reals:
    blended: Reals = _NETWORK_SHARE * np.mean(networks, 0) + (1 - _NETWORK_SHARE) * perceptron
    return blended


def unlabelled_examples(sources: Sources, types: frozenset[str]) -> Iterator[Example]:
    """Sentences with a gene, in a seeded order, none of them in a devel set."""
    folders = (sources.corpus(name) / "devel" for name in ("ge11", "epi11"))
    texts = [path.read_text() for folder in folders for path in folder.glob("*.txt")]
    devel = {t[start:end] for t in texts for start, end in sentence_spans(t, (0, len(t)))}
    papers, analyser = list(unlabelled_sentences(sources)), Analyser()
    random.Random(0).shuffle(papers)
    for paper, text, spans in papers:
        sentences = [text[start:end] for start, end in spans]
        if not any(len(sentence) > 60 and sentence in devel for sentence in sentences):
            # A full paper gives its abstract, and a stretch of its results.
            middle = max(_STRETCH, len(sentences) // 2)
            kept = sentences[:_STRETCH] + sentences[middle : middle + 2 * _STRETCH]
            document = Document(paper, "\n\n".join(kept))
            yield from (Example(paper, s, types) for s in analyser.analyse(document).sentences)
