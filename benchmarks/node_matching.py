"""Ways to match nodes and edges in `paper` mode, at the starting thresholds.

usage: node_matching.py DATA      F is on held-out folds of ge09, and devel is never read.
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.cluster import MiniBatchKMeans

from kb.corpus.folder import read_corpus
from kb.recipes.sources import Sources
from kb.rules.labels import FEATURES
from kb.text.analyser import Analyser
from kb.text.morphology import stem
from kb.training.lessons import Lessons, prepare
from kb.training.optimising import LooseMatches, starting_tolerance
from kb.training.tuning import HeldOutF

AMINO_ACIDS = {"serine", "threonine", "tyrosine", "lysine", "arginine", "cysteine", "proline"}
ALIKE = {"part": "compound", "amod": "compound", "nmod:poss": "compound", "appos": "dep"}
ALIKE |= {"nsubj:pass": "obj", "nmod:by": "nsubj", "nmod:with": "nmod:to", "slash": "conj"}


def measure(name: str, lessons: Lessons, criterion: str) -> None:
    loose = LooseMatches(lessons.examples, lessons.schema, "events", criterion)
    start = starting_tolerance(lessons.schema, criterion)
    print(f"{name:24} F {HeldOutF(loose, start, lessons.annotated.total())(start):.1f}", flush=True)


def word_clusters(lessons: Lessons) -> dict[str, str]:
    """k-means over the encoder's word vectors, with two words to a cluster on average."""
    sentences = [example.sentence for example in lessons.examples]
    vectors = {
        t.label: s.states[i, :96]
        for s in sentences
        for i, t in enumerate(s.tokens)
        if not t.mention
    }
    clusters = MiniBatchKMeans(len(vectors) // 2, random_state=0, init="random", n_init=1)
    return dict(
        zip(vectors, map(str, clusters.fit_predict(np.array([*vectors.values()]))), strict=True)
    )


def with_alike_edges(lessons: Lessons) -> Lessons:
    examples = []
    for example in lessons.examples:
        edges = [e._replace(label=ALIKE.get(e.label, e.label)) for e in example.sentence.edges]
        examples.append(replace(example, sentence=replace(example.sentence, edges=edges)))
    return replace(lessons, examples=examples)


if __name__ == "__main__":
    with TemporaryDirectory() as work:
        corpus = read_corpus(Sources(Path(sys.argv[1]), Path(work)).corpus("ge09") / "train")
    ge09 = prepare([corpus], Analyser())
    cluster = word_clusters(ge09)
    FEATURES["cluster"] = lambda word, tag: cluster.get(stem(word), word)
    FEATURES["amino"] = lambda word, tag: "amino" if word.lower() in AMINO_ACIDS else stem(word)
    for criterion in ("S", "A", "L", "P*+L", "cluster", "amino"):
        measure(criterion, ge09, criterion)
    measure("S, equivalent edges", with_alike_edges(ge09), "S")
