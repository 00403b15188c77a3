"""The sentences are invented."""

import numpy as np
import pytest

from kb.shipped import ENCODER
from kb.text.encoder import Encoder
from kb.text.gate import Gate
from kb.text.segment import word_spans

WITH_GENES = ["Zorbin binds the promoter of IL-4 in T cells.", "We sequenced BRCA1."]
WITHOUT = ["Nurses in the ICU filled in the GHQ-12 and the PSQI after each shift.", "No."]


@pytest.fixture(scope="module")
def encoder():
    return Encoder(ENCODER)


def prepared(encoder, texts):
    return encoder.prepare([word_spans(text, (0, len(text))) for text in texts])


def test_a_sentence_that_passes_halfway_is_read_as_if_there_were_no_gate(encoder):
    sentences = prepared(encoder, [WITHOUT[0], *WITH_GENES, WITHOUT[1]])
    read = encoder.read_promising(sentences, Gate(ENCODER).halfway)
    assert [reading is not None for reading in read] == [False, True, True, False]
    for gated, whole in zip(read[1:3], encoder.read(sentences)[1:3], strict=True):
        assert np.array_equal(gated.scores, whole.scores)
        assert np.array_equal(gated.context, whole.context)


def test_every_sentence_may_stop_halfway(encoder):
    assert encoder.read_promising(prepared(encoder, WITHOUT), Gate(ENCODER).halfway) == [None] * 2
