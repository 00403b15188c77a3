"""Train the encoder."""

import random
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from kb.recipes import encoder_data
from kb.recipes.batching import even_batches
from kb.recipes.encoder_data import Example
from kb.recipes.encoder_network import EncoderNetwork
from kb.recipes.sources import Sources
from kb.recipes.vectors import build_vectors
from kb.text.decoding import OUTSIDE
from kb.text.features import WordFeatures
from kb.training.progress import steps

EPOCHS = 14
_LONGEST = 120  # words in a sentence to learn from
_BATCH_WORDS = 640
_SAMPLED = {"bc2gm": 3000, "clinical": 1500}  # sentences an epoch

Row = dict[str, Tensor]


def train_encoder(sources: Sources) -> Path:
    """Returns a checkpoint with the weights, the tag and label names, and the word lists."""
    path = sources.work / "encoder.pt"
    if path.exists():
        return path
    torch.manual_seed(0)
    chance = random.Random(0)
    lists = encoder_data.word_lists(sources, build_vectors(sources))
    features = WordFeatures(lists)
    trees, genes = list(encoder_data.trees(sources)), list(encoder_data.genes(sources))
    tags = sorted({tag for example in trees for tag in example.tags})
    labels = sorted({label for example in trees for label in example.labels})
    for example in trees:
        example.targets["tag"] = [tags.index(tag) for tag in example.tags]
        example.targets["label"] = [labels.index(label) for label in example.labels]

    def row(example: Example) -> Row:
        columns = {"features": features([(example.words, example.starts)]), **example.targets}
        return {name: torch.tensor(values, dtype=torch.long) for name, values in columns.items()}

    always = [row(example) for example in trees + genes]
    pools = {
        "bc2gm": [row(example) for example in encoder_data.bc2gm(sources)],
        "clinical": [row(example) for example in encoder_data.clinical(sources, genes)],
    }
    vectors = np.load(build_vectors(sources))["vectors"]
    vectors = np.vstack([np.zeros_like(vectors[:1]), vectors - vectors.mean(0)])
    network = EncoderNetwork(torch.tensor(vectors / vectors.std()), len(tags), len(labels))
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.98))
    optimiser = torch.optim.Adam(network.parameters(), betas=(0.9, 0.95), fused=True)
    for epoch in steps(range(EPOCHS), "Training the encoder"):
        extra = [r for name, pool in pools.items() for r in chance.sample(pool, _SAMPLED[name])]
        rows = [r for r in always + extra if len(r["features"]) <= _LONGEST]
        batches = even_batches(rows, lambda r: len(r["features"]), _BATCH_WORDS, chance)
        for step, batch in enumerate(batches):
            left = 1 - (epoch + step / len(batches)) / EPOCHS
            optimiser.param_groups[0]["lr"] = 2.5e-3 * min(1.0, 1.5 * left + 0.02)
            optimiser.zero_grad()
            torch.autograd.backward(_loss(network, batch) / _BATCH_WORDS)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
            if step % 20 == 0:
                average.update_parameters(network)
        weights = average.module.state_dict()
        checkpoint = {"weights": weights, "tags": tags, "labels": labels, "lists": lists}
        torch.save(checkpoint, path.with_suffix(".partial"))
    return path.with_suffix(".partial").rename(path)


def _loss(network: EncoderNetwork, batch: list[Row]) -> Tensor:
    _, states = network.read(torch.stack([row["features"] for row in batch], 1))
    tag, gene, family, bc2gm = (scores.transpose(0, 1) for scores in network.classify(states))

    def having(name: str) -> list[int]:
        return [i for i, row in enumerate(batch) if name in row]

    def gold(name: str) -> Tensor:
        return torch.stack([batch[i][name] for i in having(name)])

    def error(scores: Tensor, name: str) -> Tensor:
        return functional.cross_entropy(scores.flatten(0, 1), gold(name).flatten(), reduction="sum")

    loss = torch.zeros(())
    heads = ((tag, "tag", 0.5), (gene, "gene", 2), (family, "family", 0.5), (bc2gm, "bc2gm", 0.7))
    for scores, name, weight in heads:
        if chosen := having(name):
            loss = loss + weight * error(scores[chosen], name)
    if chosen := having("head"):
        arcs, as_dependent, as_head = network.attach(states[:, chosen])
        labels = network.name_arcs(gold("head"), as_dependent, as_head)
        inside = gene[chosen].log_softmax(-1)[..., OUTSIDE + 1 :].logsumexp(-1)
        loss = (
            loss + error(arcs, "head") + error(labels, "label") - (inside * gold("named")).sum() / 2
        )
    return loss
