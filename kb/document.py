"""A text to read, and the names in it. Offsets index the untouched text, end exclusive."""

from dataclasses import dataclass
from typing import Protocol

GENE_KINDS = frozenset({"gene", "family", "complex"})


@dataclass(frozen=True, slots=True)
class Entity:
    """What mentions in different papers have in common."""

    id: str  # "HGNC:6001", "FPLX:ERK", or "name:<normalised text>" when nothing is linked
    name: str  # a gene's symbol, a family's name, or the normalised text
    kind: str
    ncbi_gene: str | None = None
    uniprot: str | None = None


@dataclass(frozen=True, slots=True)
class Link:
    entity: Entity
    method: str  # how the name was resolved; "unlinked" for an entity of the mention's own name


@dataclass(frozen=True, slots=True)
class Residue:
    amino_acid: str  # three letters: "Ser"
    position: int | None
    mutant: str | None = None


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    text: str
    kind: str  # gene, family, complex, term, residue, or a custom corpus's own
    given_id: str | None = None  # "T3", where the source supplied the mention
    given_type: str | None = None  # the source's own word for the kind: "Protein"
    given_link: str | None = None  # the source's own identifier, such as an NCBI Gene id
    fragments: tuple[tuple[int, int], ...] = ()  # only of a discontinuous mention
    links: tuple[Link, ...] = ()  # several for a list such as "ERK1/2"
    residues: tuple[Residue, ...] = ()  # several for a list such as "serines 32 and 36"


class Placed(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


def position(span: Placed) -> tuple[int, int]:
    return span.start, span.end


def overlap(one: Placed, other: Placed) -> bool:
    return one.start < other.end and other.start < one.end


@dataclass(frozen=True, slots=True)
class Section:
    """A title, a part of an abstract or a paragraph. No sentence crosses its ends."""

    label: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    text: str  # everything that is mined, the title included
    title: str = ""
    sections: tuple[Section, ...] = ()
    mentions: tuple[Mention, ...] | None = None  # to use as given; with None, they are found
    name: str = ""  # the stem of its standoff files, where that differs from the id
    pmid: str | None = None
    doi: str | None = None
    year: int | None = None
    journal: str | None = None
    authors: tuple[str, ...] = ()
    mesh: tuple[str, ...] = ()
    publication_types: tuple[str, ...] = ()
    retracted: bool = False
