"""Write the files that `kb.text` reads."""

import json
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

import torch

from kb.recipes.encoder_data import genes, treebank_rows
from kb.recipes.encoder_network import EncoderNetwork
from kb.recipes.export import export_network
from kb.recipes.sources import Sources
from kb.text.encoder import FILE
from kb.text.features import WordFeatures
from kb.text.morphology import regular_lemma

_SAMPLE = 12  # one sentence in so many shows the range of each layer's inputs


def write_encoder(sources: Sources, checkpoint: Path, folder: Path) -> None:
    saved = torch.load(checkpoint)
    weights, features = saved["weights"], WordFeatures(saved["lists"])
    network = EncoderNetwork(weights["vectors.weight"], len(saved["tags"]), len(saved["labels"]))
    network.load_state_dict(weights)

    def exercise() -> None:
        for example in islice(genes(sources), 0, None, _SAMPLE):
            rows = torch.from_numpy(features([(example.words, example.starts)]))
            states = network.read(rows[:, None])[1]
            network.classify(states)
            network.attach(states)

    folder.mkdir(parents=True, exist_ok=True)
    export_network(network, exercise, folder / FILE, exact=["offset", "label"])
    lists = saved["lists"] | {"tags": saved["tags"], "labels": saved["labels"]}
    (folder / "words.json").write_text(json.dumps(lists, separators=(",", ":")))
    (folder / "lemmas.json").write_text(json.dumps(_irregular_lemmas(sources), indent=0))


def _irregular_lemmas(sources: Sources) -> dict[str, str]:
    seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for _, _, rows in treebank_rows(sources.corpus("genia-treebank") / "train.conllu"):
        for _, word, lemma, _, tag, *_ in rows:
            if word.isalpha():
                seen[word.lower(), tag][lemma.lower()] += 1
    usual = {key: counts.most_common(1)[0][0] for key, counts in sorted(seen.items())}
    return {" ".join(key): lemma for key, lemma in usual.items() if lemma != regular_lemma(*key)}
