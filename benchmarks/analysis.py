"""The shipped encoder on the treebank's test split and on NLMgene_Test. usage: analysis.py DATA"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from kb.document import GENE_KINDS, Document
from kb.recipes.encoder_data import pubtator, tree, treebank_rows
from kb.recipes.sources import Sources
from kb.text.analyser import Analyser
from kb.text.encoder import Encoder
from kb.text.morphology import lemma


def parsing(encoder: Encoder, path: Path) -> None:
    """Scored on the treebank's own tokens, without punctuation."""
    attached = tagged = lemmatised = tokens = 0
    sentences = [(tree(text, rows), rows) for _, text, rows in treebank_rows(path)]
    parses = encoder.parse(
        encoder.read(encoder.prepare([(g.words, g.starts) for g, _ in sentences]))
    )
    for parse, (gold, rows) in zip(parses, sentences, strict=True):
        owner, heads = gold.targets["owner"], gold.targets["head"]
        for i, label in enumerate(gold.labels):
            if label not in ("part", "punct"):
                tokens += 1
                attached += owner[parse.heads[i]] == owner[heads[i]] and parse.labels[i] == label
                tagged += parse.tags[i] == gold.tags[i]
                lemmatised += lemma(rows[owner[i]][1], parse.tags[i]) == rows[owner[i]][2].lower()
    for name, right in (("LAS", attached), ("tags", tagged), ("lemmas", lemmatised)):
        print(f"{name} {100 * right / tokens:.1f}")


def genes(analyser: Analyser, path: Path) -> None:
    """The whole pipeline from raw text: exact spans, genes and families as one class."""
    right = found = wanted = 0
    for pmid, text, gold in pubtator(path):
        mentions = analyser.analyse(Document(pmid, text)).mentions
        spans = {(m.start, m.end) for m in mentions if m.kind in GENE_KINDS}
        right += len(spans & gold.keys())
        found += len(spans)
        wanted += len(gold)
    print(
        f"genes: precision {100 * right / found:.1f}, recall {100 * right / wanted:.1f}, "
        f"F {200 * right / (found + wanted):.1f}"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as work:
        sources, analyser = Sources(Path(sys.argv[1]), Path(work)), Analyser()
        parsing(analyser.encoder, sources.corpus("genia-treebank") / "test.conllu")
        genes(analyser, sources.corpus("genes") / "NLMgene_Test.PubTator")
