"""Repeat the comparison of Van Landeghem et al. (2012) on REL devel, with the shipped model in it.

    python benchmarks/relation_systems.py ../shared/data WORK

Trained systems and their feature clouds stay in WORK, and are used again until the parser changes.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import typer

from kb.corpus.annotations import Annotations, RelationLine, TextSpan
from kb.corpus.convert import to_annotations
from kb.corpus.folder import read_corpus
from kb.evaluation.comparison import compare
from kb.evaluation.report import Report
from kb.evaluation.scope import REL
from kb.evaluation.score import score
from kb.extractor import Extractor
from kb.recipes.sources import Sources
from kb.relation_systems import SYSTEM_FILE, SYSTEMS
from kb.relation_systems.passages import Pair, Passage, annotated_passages, pairs_with
from kb.relation_systems.system import System, relate
from kb.relation_systems.training import Trainer
from kb.settings import Settings
from kb.shipped import ENCODER
from kb.text.analyser import Analyser, Analysis
from kb.text.sentence import PART

ABSTRACT_LENGTH = 3000  # characters read of each unlabelled text, as some are whole papers

Corpus = list[Annotations]


class GoldTerms:
    def candidates(self, passage: Passage) -> list[Pair]:
        return pairs_with(passage, passage.terms)


def trained_systems(sources: Sources) -> dict[str, System]:
    parser = sha256((ENCODER / "encoder.npz").read_bytes()).hexdigest()[:8]
    folders = {name: sources.work / f"systems-{parser}" / name for name in SYSTEMS}
    if not all((folder / SYSTEM_FILE).exists() for folder in folders.values()):
        trainer = Trainer(
            read_corpus(sources.corpus("rel11") / "train"),
            texts=(text[:ABSTRACT_LENGTH] for text in sources.molecular_texts()),
            genia_terms=sources.corpus("genia-term") / "GENIAcorpus3.02.xml",
        )
        for name, folder in folders.items():
            trainer.save(name, folder)
    return {name: System.load(folder) for name, folder in folders.items()}


def names_gold_term(gold: Annotations, term: TextSpan) -> bool:
    terms = (span for span in gold.spans.values() if span.type == "Entity")
    return any(span.start < term.end and term.start < span.end for span in terms)


def is_embedded(analysis: Analysis, gene: TextSpan, term: TextSpan) -> bool:
    """The two overlap, or only the words of one noun phrase lie between them."""
    gap = range(min(gene.end, term.end), max(gene.start, term.start))
    return all(
        tag.startswith(("NN", "JJ", "CD", PART)) or word in "-/"
        for sentence in analysis.sentences
        for word, start, tag in zip(*sentence.parse[:3], strict=True)
        if start in gap
    )


def part_of(corpus: Corpus, analyses: list[Analysis], *, embedded: bool) -> Corpus:
    def belongs(analysis: Analysis, d: Annotations, line: RelationLine) -> bool:
        return is_embedded(analysis, d.spans[line.subject], d.spans[line.object]) == embedded

    return [
        replace(d, relations=[line for line in d.relations if belongs(analysis, d, line)])
        for analysis, d in zip(analyses, corpus, strict=True)
    ]


def print_table(
    gold: Corpus, analyses: list[Analysis], runs: dict[str, Corpus]
) -> dict[str, Report]:
    def row(cells: Sequence[object]) -> None:
        print("|", " | ".join(f"{c:.1f}" if isinstance(c, float) else str(c) for c in cells), "|")

    types = sorted(REL)
    columns = ["system", "P", "R", "F", *types, "embedded", "non-embedded", "terms", "exact terms"]
    row(columns)
    row(["---"] * len(columns))
    reports = {name: score(gold, answers) for name, answers in runs.items()}
    for name, report in reports.items():
        parts = [report.total, *(report.by_type[kind] for kind in types)]
        for embedded in (True, False):
            sides = (part_of(side, analyses, embedded=embedded) for side in (gold, runs[name]))
            parts.append(score(*sides).total)
        parts += [report.terms["span rule"], report.terms["exact"]]
        row([name, report.total.precision, report.total.recall, *(part.f for part in parts)])
    return reports


def main(data: Path, work: Path) -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    sources = Sources(data, work)
    systems = trained_systems(sources)
    gold = read_corpus(sources.corpus("rel11") / "devel")
    analyser = Analyser()
    analyses = [analyser.analyse(d.document) for d in gold]
    passages = [
        list(annotated_passages(a.sentences, d)) for a, d in zip(analyses, gold, strict=True)
    ]
    shipped = [to_annotations(e) for e in Extractor(Settings()).extract([d.document for d in gold])]
    # The shipped model finds terms and relations in one step, so it cannot be handed gold terms.
    # It only loses its answers that name none: its recall gains nothing.
    filtered = [
        replace(d, relations=[r for r in d.relations if names_gold_term(g, d.spans[r.object])])
        for g, d in zip(gold, shipped, strict=True)
    ]
    count = sum(len(d.relations) for d in part_of(gold, analyses, embedded=True))
    print(f"{count} of {sum(len(d.relations) for d in gold)} gold relations are embedded.")
    for title, detector, ours in (
        ("Predicted terms", None, {"shipped": shipped}),
        ("Gold terms", GoldTerms(), {"shipped, filtered": filtered}),
    ):
        print(f"\n{title} (F, except for P and R)\n")
        runs = {
            name: [to_annotations(e) for e in relate(detector or s.terms, s, analyses, passages)]
            for name, s in systems.items()
        }
        reports = print_table(gold, analyses, runs | ours)
        print()
        for other in ("getm", "hybrid"):
            gap = compare(reports["tees"], reports[other])["f"]
            print(f"tees minus {other}: {gap.this - gap.other:+.1f} F, p = {gap.p_value:.3f}")


if __name__ == "__main__":
    typer.run(main)
