"""Nagel's gold corpus and the silver corpus of Ravikumar et al., as protein-residue pairs."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from html import unescape
from pathlib import Path

from kb.corpus.annotations import Annotations
from kb.document import Document, Mention, Section
from kb.results import PROTEIN_RESIDUE
from kb.supervision.examples import Example, annotate, mentions_in
from kb.supervision.proteins import names_agree, namesakes, proteins, topic
from kb.text.analyser import Analyser, Analysis

SILVER_SPLITS = {"train": ("Training",) * 2, "devel": ("Dev", "Development"), "test": ("Test",) * 2}
_TAG = re.compile(r"<(/?)([a-z]+)([^>]*)>")
# Proteins that Nagel's statements call by another name than the text does. Model-labelled.
_STATED_AS = {
    "ag85C": "antigen 85",
    "Antp": "Antennapedia",
    "Drosophila PIMT": "dPIMT",
    "F1-alpha-subunit": "F1-ATPase",
    "hemolysins": "hemolysin",
    "major K18": "K18",
    "TMD1": "Thrombomodulin",
}
_KINDS = {"p": "gene", 'r type="site"': "residue"}


def read_nagel(folder: Path) -> list[Annotations]:
    """`folder` holds nagel/ and silver/.

    The corpus ties a protein to a residue once for each abstract, in free wording. Here a pair in
    a sentence is related if one such statement has the protein's name and the residue's position.
    """
    corpus = []
    for block in (folder / "nagel" / "Nagel_GC.xml").read_text("utf-8").split("</abs>")[:-1]:
        stated = re.findall(r"<rel>.*?P:([^;<]+);.*?R:([^;:<]+)", block)
        text, sections, examples = "", [], []
        for line in re.findall(r"<plain>(.*?)</plain>", block, re.DOTALL):
            start = len(text)
            text, mentions = _unmarked(text, line.strip())
            text += ".\n"
            sections.append(Section("", start, len(text) - 1))
            pairs = [
                (protein, residue)
                for protein in mentions
                for residue in mentions
                if (protein.kind, residue.kind) == ("gene", "residue")
                and any(_states(names, sites, protein, residue) for names, sites in stated)
            ]
            examples.append(Example(mentions, pairs))
        pmid = re.findall(r'<abs id="(\d+)"', block)[0]
        document = Document(pmid, text, sections=tuple(sections), pmid=pmid)
        corpus.append(annotate(document, PROTEIN_RESIDUE, examples))
    return corpus


def _unmarked(text: str, line: str) -> tuple[str, list[Mention]]:
    """The text with the line added, and the line's proteins and numbered residues."""
    mentions, opened, done = [], [], 0
    for tag in _TAG.finditer(line):
        text, done = text + unescape(line[done : tag.start()]), tag.end()
        if not tag[1]:
            opened.append((tag[2] + tag[3], len(text)))
            continue
        name, start = opened.pop()
        if kind := _KINDS.get(name):
            mentions.append(Mention(start, len(text), text[start:], kind))
    return text + unescape(line[done:]), mentions


def _states(names: str, residues: str, protein: Mention, residue: Mention) -> bool:
    positions = set(re.findall(r"\d+", residue.text))
    return names_agree(
        _STATED_AS.get(protein.text, protein.text), names
    ) and not positions.isdisjoint(re.findall(r"\d+", residues))


def read_silver(folder: Path, split: str, analyser: Analyser) -> list[Annotations]:
    """A split of `SILVER_SPLITS`, without the abstracts that Nagel's corpus has.

    A row says that a structure from the paper has a residue, and names no protein mention. The
    residue goes to the paper's topic: the protein in the title that the abstract names most.
    """
    table, texts = SILVER_SPLITS[split]
    validated = defaultdict(set)
    path = folder / "silver" / f"ProteinResidueRelationsSilverCorpus_{table}Set.tsv"
    for row in csv.reader(path.read_text("utf-8").splitlines()[1:], delimiter="\t"):
        validated[row[1]].add((row[5].title(), row[6]))
    gold = {file.stem for file in (folder / "nagel" / "NagelCorpusText").iterdir()}
    corpus = []
    for file in sorted((folder / "silver" / f"{texts}CorpusText").glob("*.abs")):
        if file.stem in validated and file.stem not in gold:
            text = file.read_text("utf-8")
            title = text.partition("\n")[0]
            sections = Section("title", 0, len(title)), Section("", len(title), len(text))
            document = Document(file.stem, text, title, sections, pmid=file.stem)
            if examples := list(_silver(analyser.analyse(document), validated[file.stem])):
                corpus.append(annotate(document, PROTEIN_RESIDUE, examples))
    return corpus


def _silver(analysis: Analysis, validated: set[tuple[str, str]]) -> Iterator[Example]:
    named, title_end = proteins(analysis.mentions), len(analysis.document.title)
    owners = topic(named, title_end)
    # In the structure of a complex, the residue may as well be the other protein's.
    rivals = namesakes([m for m in named if m.end <= title_end], named) - owners
    for sentence in analysis.sentences:
        here = mentions_in(sentence)
        residues = [
            mention
            for mention in here
            if any((r.amino_acid, str(r.position)) in validated for r in mention.residues)
        ]
        pairs = [(owner, residue) for owner in here if owner in owners for residue in residues]
        if pairs and rivals.isdisjoint(here):
            yield Example(here, pairs)
