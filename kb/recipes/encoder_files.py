"""Write the files that `kb.text` reads."""

import json
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

import torch
from torch import nn

from kb.recipes.encoder_data import genes, treebank_rows
from kb.recipes.encoder_network import restore
from kb.recipes.export import export_network
from kb.recipes.sources import Sources
from kb.text.encoder import FILE
from kb.text.features import WordFeatures
from kb.text.morphology import regular_lemma

_SAMPLE = 12  # one sentence in so many shows the range of each layer's inputs


def write_encoder(sources: Sources, checkpoint: Path, folder: Path) -> None:
    saved = torch.load(checkpoint)
    network, features = restore(saved), WordFeatures(saved["lists"])
    # Only the tasks need the wide states, and only of some words: the heads read the narrow ones.
    widen, width = network.widen, 2 * network.upper.hidden_size
    network.to_state, network.heads, network.syntax = (
        _as_one(nn.Sequential(widen, layer), width)
        for layer in (nn.Identity(), network.heads, network.syntax)
    )
    network.widen = nn.Identity()

    def exercise() -> None:
        for example in islice(genes(sources), 0, None, _SAMPLE):
            rows = torch.from_numpy(features([(example.words, example.starts)]))
            context = network.read(rows[:, None])[1]
            for layer in (network.classify, network.attach, network.to_state):
                layer(context)

    folder.mkdir(parents=True, exist_ok=True)
    label = {"label_weights": network.label.weight, "label_bias": network.label.bias}
    export_network(network, exercise, folder / FILE, offsets=network.offset, **label)
    lists = saved["lists"] | {"tags": saved["tags"], "labels": saved["labels"]}
    (folder / "words.json").write_text(json.dumps(lists, separators=(",", ":")))
    (folder / "lemmas.json").write_text(json.dumps(_irregular_lemmas(sources), indent=0))


def _as_one(layers: nn.Module, width: int) -> nn.Linear:
    """Linear layers in a row, as one."""
    bias = layers(torch.zeros(width))
    one = nn.Linear(width, len(bias))
    one.load_state_dict({"weight": (layers(torch.eye(width)) - bias).T, "bias": bias})
    return one


def _irregular_lemmas(sources: Sources) -> dict[str, str]:
    seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for _, _, rows in treebank_rows(sources.corpus("genia-treebank") / "train.conllu"):
        for _, word, lemma, _, tag, *_ in rows:
            if word.isalpha():
                seen[word.lower(), tag][lemma.lower()] += 1
    usual = {key: counts.most_common(1)[0][0] for key, counts in sorted(seen.items())}
    return {" ".join(key): lemma for key, lemma in usual.items() if lemma != regular_lemma(*key)}
