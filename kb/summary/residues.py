"""Which gene each residue belongs to."""

from collections.abc import Iterator

from kb.document import Entity, Mention, Residue, overlap
from kb.results import PART_OF, PROTEIN_RESIDUE, Event, Extraction
from kb.summary.signs import fillers


def owned_residues(extraction: Extraction) -> list[tuple[Mention, Residue, Entity]]:
    """Each mention of a place in a gene, with the residues that it names there."""
    named = [mention for mention in extraction.mentions if mention.residues]
    found = (
        (place, residue, link.entity)
        for gene, place in _places(extraction)
        # A site may be a term around the residue's own mention: "serine 727 residue".
        for mention in (place, *named)
        if overlap(mention, place)
        for residue in mention.residues
        for link in gene.links
    )
    return list(dict.fromkeys(found))


def _places(extraction: Extraction) -> Iterator[tuple[Mention, Mention]]:
    for relation in extraction.relations:
        if relation.type == PROTEIN_RESIDUE:
            yield relation.subject, relation.object
    for event in extraction.events:
        for site in event.arguments:
            if site.role in PART_OF and isinstance(site.filler, Mention):
                owners: list[Mention | Event] = (
                    fillers(event, PART_OF[site.role])
                    if site.of is None
                    else [event.arguments[site.of].filler]
                )
                if len(owners) == 1 and isinstance(owners[0], Mention):
                    yield owners[0], site.filler
