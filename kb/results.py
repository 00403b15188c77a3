"""What a document was found to say, and the evidence for it."""

from dataclasses import dataclass
from typing import NamedTuple

from kb.document import Document, Mention
from kb.text.sentence import Sentence

PART_OF = {"Site": "Theme", "CSite": "Cause"}  # the role whose filler a site lies in
EQUIVALENCE, INTERACTION, PROTEIN_RESIDUE = "Equivalence", "Interaction", "Protein-Residue"


@dataclass(frozen=True, slots=True)
class Match:
    rule: str  # its id
    tokens: tuple[int, ...]  # the sentence's token for each rule node, in the rule's order
    distance: float
    parts: tuple[float, float, float]  # weighted: structure, labels, direction. They sum to it.


class Trigger(NamedTuple):
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Argument:
    role: str  # Theme, Cause, Site, CSite, ToLoc, AtLoc, or a custom corpus's own; never numbered
    filler: Mention | Event
    of: int | None = None  # for a Site or CSite: the index of the argument that it is part of


@dataclass(frozen=True, slots=True)
class Event:
    id: str  # derived from the document's id, the type, the trigger and the arguments
    type: str
    trigger: Trigger
    arguments: tuple[Argument, ...]
    sentence: int  # an index into Extraction.sentences
    matches: tuple[Match, ...]  # never empty; the rule of the first argument comes first
    confidence: float
    negated: bool = False
    speculated: bool = False

    @property
    def inner(self) -> list[Event]:
        """Those of its arguments that are events."""
        return [a.filler for a in self.arguments if isinstance(a.filler, Event)]


@dataclass(frozen=True, slots=True)
class Relation:
    """The subject is Arg1 of a standoff file.

    In Protein-Component, Subunit-Complex, Member-Collection and Protein-Residue it is the gene.
    Equivalence and Interaction have no direction, and their subject is first in the text.
    """

    id: str
    type: str
    subject: Mention
    object: Mention
    sentence: int
    matches: tuple[Match, ...]
    confidence: float


@dataclass(frozen=True, slots=True)
class Extraction:
    document: Document
    sentences: tuple[Sentence, ...]  # those with an entity mention
    mentions: tuple[Mention, ...]  # in text order, with the terms that results name
    events: tuple[Event, ...]  # an event comes after the events that are its arguments
    relations: tuple[Relation, ...]
    warnings: tuple[str, ...] = ()  # sentences that went past a limit
