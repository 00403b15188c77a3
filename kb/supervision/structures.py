"""Protein-residue examples that a structure in the Protein Data Bank bears out.

Liu, Hunter, Kešelj and Verspoor (2013), PLoS ONE 8(4): e60954.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from kb.corpus.annotations import Annotations
from kb.document import Document, Mention
from kb.errors import InputError
from kb.results import PROTEIN_RESIDUE
from kb.supervision.entries import Protein, entry_files, read_entry
from kb.supervision.examples import Example, annotate, mentions_in
from kb.supervision.proteins import names_agree, namesakes, proteins, topic
from kb.text.analyser import Analyser, Analysis


def from_structures(
    documents: Iterable[Document], structures: Sequence[Path], analyser: Analyser
) -> list[Annotations]:
    """`structures` are PDB or mmCIF files, or folders of them. Each names its paper's PMID."""
    cited: dict[str | None, list[Protein]] = defaultdict(list)
    for entry in (read_entry(file) for path in structures for file in entry_files(path)):
        cited[entry.pmid] += entry.proteins
    papers, corpus = 0, []
    for document in documents:
        if chains := cited.get(document.pmid or document.id):
            papers += 1
            if examples := list(_examples(analyser.analyse(document), chains)):
                corpus.append(annotate(document, PROTEIN_RESIDUE, examples))
    if not corpus:
        raise InputError(
            f"The structures cite {len(cited.keys() - {None})} papers, {papers} of them are among"
            " the texts, and no sentence has a protein with a residue that its structure has."
            " Give the primary citations' abstracts, each with its PMID."
        )
    return corpus


def _examples(analysis: Analysis, chains: Sequence[Protein]) -> Iterator[Example]:
    named = proteins(analysis.mentions)
    owners = [(chain, _mentions_of(chain, named)) for chain in chains]
    if len({chain.names for chain in chains}) == 1 and not owners[0][1]:
        # The entry has one protein, under a name that the paper does not use.
        title_end = len(analysis.document.title or analysis.document.text.partition("\n")[0])
        owners = [(chain, topic(named, title_end)) for chain in chains]
    for sentence in analysis.sentences:
        here = mentions_in(sentence)
        pairs = [
            (protein, residue)
            for chain, mentions in owners
            for protein in here
            if protein in mentions
            for residue in here
            if _has(chain, residue)
        ]
        if pairs:
            yield Example(here, pairs)


def _mentions_of(chain: Protein, mentions: Sequence[Mention]) -> set[Mention]:
    chosen = [
        mention
        for mention in mentions
        if mention.links[0].entity.uniprot in chain.accessions
        or any(names_agree(mention.text, name) for name in chain.names)
    ]
    return namesakes(chosen, mentions)


def _has(chain: Protein, mention: Mention) -> bool:
    """The structure may be of the wild type or of the mutant."""
    return any(
        (amino_acid, residue.position) in chain.residues
        for residue in mention.residues
        for amino_acid in (residue.amino_acid, residue.mutant)
    )
