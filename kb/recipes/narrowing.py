"""A narrow encoder that learns to give the wide one's states and scores, for half of the work.

It starts from the wide one's most used units. The tasks' networks can then read either.
"""

import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from kb.matching.paths import Ints
from kb.recipes import encoder_data
from kb.recipes.batching import even_batches
from kb.recipes.encoder import LONGEST
from kb.recipes.encoder_network import HIDDEN, EncoderNetwork, restore
from kb.recipes.sources import Sources
from kb.text.features import WordFeatures
from kb.text.segment import sentence_spans, word_spans
from kb.training.progress import steps

NARROW = 128
_WORDS = 16_000_000
_BATCH_WORDS = 640
_RATE = 3e-3
_STATE_WEIGHT = 4.0
_WARMTH = 2.0  # the softmax's temperature: the runners-up teach too


def narrow_encoder(sources: Sources, wide: Path) -> Path:
    """Returns a checkpoint like that of `train_encoder`."""
    path = sources.work / "narrow.pt"
    if path.exists():
        return path
    torch.manual_seed(0)
    chance, checkpoint = random.Random(0), torch.load(wide)
    teacher = restore(checkpoint).requires_grad_(False)
    sentences = list(_sentences(sources, WordFeatures(checkpoint["lists"]), chance))
    passes = (b for _ in range(99) for b in even_batches(sentences, len, _BATCH_WORDS, chance))
    batches = [torch.from_numpy(np.stack(b, 1)) for b in islice(passes, _WORDS // _BATCH_WORDS)]
    student = _pruned(teacher, batches[:50])
    optimiser = torch.optim.Adam(student.parameters(), betas=(0.9, 0.98), fused=True)
    for step, batch in enumerate(steps(batches, "Narrowing the encoder")):
        done = step / len(batches)
        optimiser.param_groups[0]["lr"] = _RATE * min(0.1 + 100 * done, 1 - done)
        optimiser.zero_grad()
        torch.autograd.backward(_loss(student, teacher, batch) / _BATCH_WORDS)
        torch.nn.utils.clip_grad_norm_(student.parameters(), 5)
        optimiser.step()
    torch.save(checkpoint | {"weights": student.state_dict()}, path)
    return path


def _sentences(sources: Sources, features: WordFeatures, chance: random.Random) -> Iterator[Ints]:
    """Without labels: the training corpora, general abstracts, and text about genes."""
    marked = [
        (e.words, e.starts) for e in (*encoder_data.trees(sources), *encoder_data.genes(sources))
    ]
    general = list(sources.general_texts())
    texts = [*sources.molecular_texts(), *chance.sample(general, len(general) * 2 // 3)]
    plain = (word_spans(t, span) for t in texts for span in sentence_spans(t, (0, len(t))))
    for group in (marked, marked, plain):
        yield from (features([sentence]) for sentence in group if len(sentence[0]) <= LONGEST)


def _pruned(teacher: EncoderNetwork, sample: list[Tensor]) -> EncoderNetwork:
    states = torch.cat([teacher.read(batch)[1].flatten(0, 1) for batch in sample])
    readers = (teacher.heads.weight, teacher.syntax.weight, teacher.upper.weight_ih_l0)
    use = states.std(0) * sum(w.norm(dim=0) / w.norm() for w in readers)
    kept = use.view(2, HIDDEN).topk(NARROW).indices
    both = torch.cat([kept[0], kept[1] + HIDDEN])
    weights = teacher.state_dict()
    for name, values in weights.items():
        if name.startswith(("lower", "upper")):
            units = kept[int(name.endswith("reverse"))]
            values = values.unflatten(0, (4, HIDDEN))[:, units].flatten(0, 1)
            if "weight_hh" in name:
                values = values[:, units]
            weights[name] = values[:, both] if name.startswith("upper.weight_ih") else values
    weights |= {
        "widen.weight": torch.eye(2 * HIDDEN)[:, both],
        "widen.bias": torch.zeros(2 * HIDDEN),
    }
    student = EncoderNetwork(
        teacher.vectors.weight, teacher.sizes[0], teacher.label.out_features, NARROW
    )
    student.load_state_dict(weights)
    student.eval()  # no dropout: there is more text than it can learn by heart
    return student


def _loss(student: EncoderNetwork, teacher: EncoderNetwork, features: Tensor) -> Tensor:
    def error(scores: Tensor, wanted: Tensor) -> Tensor:
        return (
            -_WARMTH * ((scores / _WARMTH).log_softmax(-1) * (wanted / _WARMTH).softmax(-1)).sum()
        )

    own, taught = student.read(features)[1], teacher.read(features)[1]
    loss = (
        _STATE_WEIGHT * functional.mse_loss(own, taught) * features[..., 0].numel() / taught.var()
    )
    classes = zip(student.classify(own), teacher.classify(taught), (0.5, 3, 0.2), strict=False)
    for scores, wanted, weight in classes:
        loss = loss + weight * error(scores, wanted)
    (arcs, *halves), (wanted_arcs, *wanted_halves) = student.attach(own), teacher.attach(taught)
    heads = wanted_arcs.argmax(-1)
    labels = error(student.name_arcs(heads, *halves), teacher.name_arcs(heads, *wanted_halves))
    return loss + error(arcs, wanted_arcs) + labels
