"""Protein interactions: ten-fold cross-validation by document, and across corpora.

usage: interactions.py DATA [--kernels]      (--kernels needs rapidfuzz)

Thresholds, cut-offs and each SVM's bias are chosen inside the training folds.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from events import show
from sklearn.metrics import precision_recall_curve
from sklearn.svm import SVC

from kb.corpus.annotations import Annotations
from kb.corpus.folder import read_corpus
from kb.evaluation.evaluate import score_extractions
from kb.evaluation.report import Score
from kb.extractor import Extractor
from kb.matching.kernel import SubgraphKernel, TokenPair
from kb.recipes.sources import Sources
from kb.results import INTERACTION, Extraction
from kb.settings import Settings
from kb.tasks.task import MODES, PAPER, open_task
from kb.text.analyser import Analyser, Analysis
from kb.training.learn import learn
from kb.training.lessons import prepare
from kb.training.optimising import LooseMatches
from kb.training.tuning import HeldOutF

FOLDS = 10
Corpus = Sequence[Annotations]


class Remembering(Analyser):
    """Every fold reads the same documents."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: dict[str, Analysis] = {}

    def analyse(self, document, *, every_sentence=False):
        if document.id not in self._seen:
            self._seen[document.id] = super().analyse(document)
        return self._seen[document.id]


def predict(train: Corpus, test: Corpus, analyser: Analyser) -> dict[str, list[Extraction]]:
    with TemporaryDirectory() as name:
        folder, lessons = Path(name), prepare([train], analyser)
        learn(lessons, "interactions", folder)
        task = open_task(folder)
        start = task.tolerances[PAPER]
        loose = LooseMatches(lessons.examples, lessons.schema, task.name, start.criterion)
        choices = [replace(start, thresholds={INTERACTION: limit}) for limit in range(13)]
        best = max(choices, key=HeldOutF(loose, start, lessons.annotated.total()))
        rules = loose.optimise(loose.within(best))[1]
        replace(task, tolerances=task.tolerances | {PAPER: best}).save({PAPER: rules})
        analyses = [analyser.analyse(gold.document) for gold in test]
        settings = Settings(models=(folder,), shipped=False)
        return {m: Extractor(replace(settings, mode=m)).interpret(analyses) for m in MODES}


def cross_validate(name: str, corpus: Corpus, analyser: Analyser) -> None:
    tests = [corpus[fold::FOLDS] for fold in range(FOLDS)]
    trains = [[g for i, g in enumerate(corpus) if i % FOLDS != fold] for fold in range(FOLDS)]
    runs = [predict(train, test, analyser) for train, test in zip(trains, tests, strict=True)]
    gold = [document for test in tests for document in test]
    for mode in MODES:
        show(
            f"{name}, {mode}", score_extractions(gold, [x for run in runs for x in run[mode]]).total
        )


def labelled_pairs(corpus: Corpus, analyser: Analyser) -> Iterator[tuple[TokenPair, bool, int]]:
    for number, gold in enumerate(corpus):
        related = {frozenset(relation[1:]) for relation in gold.relations}
        for sentence in analyser.analyse(gold.document).sentences:
            ids = {i: t.mention.given_id for i, t in enumerate(sentence.tokens) if t.mention}
            for a, b in combinations((i for i in ids if ids[i]), 2):
                yield (sentence, a, b), {ids[a], ids[b]} in related, number % FOLDS


def compare_kernels(name: str, corpus: Corpus, analyser: Analyser) -> None:
    import kernels

    pairs, labels, folds = zip(*labelled_pairs(corpus, analyser), strict=True)
    y, fold = np.array(labels), np.array(folds)
    wanted = score_extractions(corpus, [Extraction(g.document, (), (), (), ()) for g in corpus])
    for measure in (None, kernels.edit_distance, kernels.dependency_kernel, kernels.all_paths):
        gram, said = measure(pairs) if measure else None, np.zeros(len(y), bool)
        for held in range(FOLDS):
            test, train = fold == held, fold != held
            if not measure:
                kernel = SubgraphKernel([pairs[i] for i in np.flatnonzero(train)])
                gram = kernel(pairs, pairs)
            tuning = train & np.isin(fold, [(held + 1) % FOLDS, (held + 2) % FOLDS])
            precision, recall, cuts = precision_recall_curve(
                y[tuning], margins(gram, y, train & ~tuning, tuning)
            )
            cut = cuts[np.argmax((precision * recall / (precision + recall + 1e-9))[:-1])]
            said[test] = margins(gram, y, train, test) >= cut
        right = int((said & y).sum())
        title = measure.__name__ if measure else "subgraph kernel"
        show(f"{name}, {title}", Score(wanted.total.gold, right, int(said.sum()), right))


def margins(gram, y, train, test):
    svm = SVC(kernel="precomputed", C=4, tol=0.01).fit(gram[np.ix_(train, train)], y[train])
    return svm.decision_function(gram[np.ix_(test, train)])


if __name__ == "__main__":
    with TemporaryDirectory() as work:
        files = Sources(Path(sys.argv[1]), Path(work)).corpus("ppi")
        corpora = {
            name: [gold for path in sorted(files.glob(f"{name}-*")) for gold in read_corpus(path)]
            for name in ("AIMed", "BioInfer", "LLL")
        }
    analyser = Remembering()
    if "--kernels" in sys.argv:
        sys.exit(compare_kernels("AIMed", corpora["AIMed"], analyser))
    for name in ("AIMed", "BioInfer"):
        cross_validate(name, corpora[name], analyser)
        for other in sorted(corpora.keys() - {name}):
            found = predict(corpora[name], corpora[other], analyser)["scored"]
            show(f"{name} to {other}", score_extractions(corpora[other], found).total)
