"""Teach the gate to foresee the encoder, from the encoder's own readings of unlabelled text."""

import logging
from itertools import chain, islice
from pathlib import Path

import numpy as np

from kb.recipes.sources import Sources
from kb.text import gate
from kb.text.encoder import Encoder
from kb.text.segment import sentence_spans, word_spans
from kb.training.fitting import Plan, fit, join_rows
from kb.training.progress import steps

_PLAN = Plan(hidden=8, epochs=3, dropout=0.1, rate=0.1)
_RECALL = 0.992  # of the held-out sentences in which the encoder finds a gene
_HELD_OUT = 8  # one text in so many


def write_gate(sources: Sources, folder: Path) -> None:
    encoder = Encoder(folder)
    molecular = (text for text in sources.molecular_texts() if len(text) < 5000)
    texts = list(chain(sources.general_texts(), islice(molecular, 0, None, 3)))
    rows, named, held = [], [], []
    for number, text in enumerate(steps(texts, "Reading for the gate")):
        sentences = [word_spans(text, span) for span in sentence_spans(text, (0, len(text)))]
        for reading in encoder.read(encoder.prepare(sentences)):
            words, genes = reading.words, encoder.genes(reading)
            rows.append(gate.word_rows(words.features, np.array([0, len(words.texts)])))
            named.append([any(start <= at < end for start, end, _ in genes) for at in words.starts])
            held.append(number % _HELD_OUT == 0)
    sizes = [len(marks) for marks in named]
    targets = np.array(list(chain(*named)), np.float32)[:, None]
    model = fit(join_rows(rows), targets, np.flatnonzero(~np.repeat(held, sizes)), _PLAN, seed=0)
    tested = [(model(r).max(), any(m)) for r, m, h in zip(rows, named, held, strict=True) if h]
    scores, has_gene = np.array(tested).T
    cutoff = np.quantile(scores[has_gene == 1], 1 - _RECALL)
    logging.getLogger("evigraph").info(
        "The gate passes %.0f%% of sentences, and %.0f%% have a gene.",
        100 * (scores > cutoff).mean(),
        100 * has_gene.mean(),
    )
    model.output[0, -1] -= cutoff
    model.save(folder / gate.FILE)
