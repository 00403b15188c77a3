"""What `evigraph evaluate` does not print about the shipped events. usage: events.py DATA

On ge11 devel: negation and speculation on gold events, precision against --min-confidence, and
approximate against exact matching.
"""

import sys
from dataclasses import replace
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

import numpy as np

from kb.corpus.folder import read_corpus
from kb.evaluation.comparison import compare
from kb.evaluation.evaluate import score_extractions
from kb.evaluation.report import Score
from kb.extractor import Extractor
from kb.matching.paths import find_paths
from kb.recipes.event_corpora import event_corpora
from kb.recipes.sources import Sources
from kb.settings import Settings
from kb.shipped import TASKS
from kb.tasks.pair_network import Query
from kb.tasks.schema import MODIFIERS
from kb.tasks.task import PAPER, open_task
from kb.training.lessons import prepare
from kb.training.optimising import LooseMatches


def show(name: str, score: Score) -> None:
    print(f"{name:32} P {score.precision:.1f}  R {score.recall:.1f}  F {score.f:.1f}", flush=True)


def modifiers_on_gold(gold, extractor: Extractor) -> None:
    """Of the gold events that lie within one sentence, once for each trigger and arguments."""
    [decider] = extractor.deciders
    scores = dict.fromkeys(MODIFIERS, Score())
    for example in prepare([gold], extractor.analyser).examples:
        sentence = example.sentence
        frames = {
            frame
            for frame in example.modifiers
            if all(example.names.get(token, [token])[0] == token for _, token in frame.arguments)
        }
        paths = find_paths(len(sentence.tokens), sentence.edges)
        none = np.empty((0, 2), np.int32)
        [modified] = decider.modified([frames], [Query(sentence, paths, none)], [none])
        for frame, said in modified.items():
            for name in MODIFIERS:
                is_so, is_said = name in example.modifiers[frame], name in said
                scores[name] += Score(is_so, is_so and is_said, is_said, is_so and is_said)
    for name, score in scores.items():
        show(f"{name} on gold events", score)


def exact_model(sources: Sources, extractor: Extractor) -> Path:
    """The same rules, optimised for a threshold of 0."""
    task = open_task(copytree(TASKS / "events", sources.work / "exact"))
    exact = replace(task.tolerances[PAPER], thresholds=dict.fromkeys(task.schema.shapes, 0))
    lessons = prepare(event_corpora(sources), extractor.analyser)
    loose = LooseMatches(lessons.examples, lessons.schema, task.name, exact.criterion)
    rules = loose.optimise(loose.within(exact))[1]
    replace(task, tolerances=task.tolerances | {PAPER: exact}).save({PAPER: rules})
    return task.folder


def main(sources: Sources) -> None:
    gold = read_corpus(sources.corpus("ge11") / "devel")
    settings = Settings(models=(TASKS / "events",), shipped=False)
    extractor = Extractor(settings)
    analyses = [extractor.analyser.analyse(document.document) for document in gold]

    def run(**changes):
        return score_extractions(gold, Extractor(replace(settings, **changes)).interpret(analyses))

    modifiers_on_gold(gold, extractor)
    for least in (0.0, 0.5, 0.7, 0.8, 0.9):
        show(f"--min-confidence {least}", run(min_confidence=least).total)
    approximate = run(mode=PAPER)
    exact = run(mode=PAPER, models=(exact_model(sources, extractor),))
    show("paper, approximate", approximate.total)
    show("paper, exact", exact.total)
    print(compare(approximate, exact))


if __name__ == "__main__":
    with TemporaryDirectory() as work:
        main(Sources(Path(sys.argv[1]), Path(work)))
