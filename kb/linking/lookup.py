"""The entities that a name can mean, whatever its context."""

from functools import lru_cache
from typing import NamedTuple

from kb.document import Entity
from kb.linking import spelling, variants
from kb.linking.index import Name, NameIndex

MAX_NAME = 200  # characters; a longer mention is not looked up

# For each source of names: its rank when case and Greek letters agree, and when they do not.
_RANKS = {
    "user": (0, 0),
    "common": (1, 5),
    "symbol": (2, 8),
    "usage": (3, 6),
    "curated": (4, 9),
    "famplex": (4, 9),
    "name": (8, 8),
    "orthologue": (8, 15),
    "previous symbol": (11, 13),
    "alias": (11, 13),
    "corpus": (14, 16),
    "orthologue alias": (17, 18),
}
OFFICIAL = frozenset({"symbol", "name", "common", "orthologue"})  # sources that are seldom wrong
_TINY = 2  # characters; "L1" or "H" is too short to be taken for an alias
_LONG = 8  # characters; a name of this length is words, not a symbol


class Candidate(NamedTuple):
    rank: int  # lower is likelier; a tie is an ambiguity
    entity: Entity
    source: str
    description: frozenset[str]  # the words of its approved name


Candidates = tuple[Candidate, ...]  # best first


class Lookup:
    def __init__(self, index: NameIndex) -> None:
        self._index = index
        self.parts = lru_cache(maxsize=1 << 13)(self._parts)

    def _parts(self, name: str) -> tuple[tuple[str, Candidates], ...]:
        """The one name that this is, or each name of a list, with its candidates."""
        if len(name) > MAX_NAME:
            return ((name, ()),)
        text = spelling.plain(name)
        whole = self.candidates(text)
        parts = tuple((item, self.candidates(item)) for item in variants.items(text))
        known = sum(bool(candidates) for _, candidates in parts)
        if whole:
            # FamPlex lists "ERK1/2" as a name of the family, but it says which members are meant.
            is_list = known == len(parts) > 0 and whole[0].entity.kind == "family"
            is_list &= whole[0].source != "user" and all(
                c and c[0].entity.kind == "gene" for _, c in parts
            )
        else:
            is_list = known > 0 and (known == len(parts) or "/" in text)
        return parts if is_list else ((name, whole),)

    def candidates(self, name: str) -> Candidates:
        if found := self._unbracketed(name):
            return found
        readings = [
            found for text in variants.bracketed(name) if (found := self._unbracketed(text))
        ]
        if len(readings) == 2:
            second = {candidate.entity for candidate in readings[1]}
            return tuple(c for c in readings[0] if c.entity in second) or readings[0]
        return readings[0] if readings else ()

    def _unbracketed(self, name: str) -> Candidates:
        for text in variants.simpler(name):
            if variants.is_bare_marker(text):
                return ()
            found = self._ranked(text, self._index.named(text))
            if not found and (" " in text or "-" in text):
                found = self._ranked(text, self._index.named_in_any_order(text))
            if name == f"{text}s":  # "AKAPs" are not the one gene that was once called AKAP.
                found = tuple(c for c in found if c.entity.kind != "gene" or c.source in OFFICIAL)
            if found:
                return found
        return self._only_of_its_series(text) or self._composed(text)

    def _only_of_its_series(self, name: str) -> Candidates:
        """HGNC numbers "ornithine decarboxylase 1" although there is no second."""
        series = self._index.named_in_any_order
        if len(name) < _LONG or name[-1].isdigit() or series(f"{name} 2"):
            return ()
        return self._ranked(name, series(f"{name} 1"))

    def _composed(self, name: str) -> Candidates:
        """A symbol made from the name counts if HGNC's name for it shares a telling word."""
        for symbol, telling in variants.symbols_in(name):
            found = self._ranked(symbol, self._index.named(symbol))
            if found := tuple(c for c in found if c.description & telling):
                return found
        return ()

    def _ranked(self, text: str, names: list[Name]) -> Candidates:
        form = spelling.form(text)
        best: dict[str, Candidate] = {}
        for written, entity_id, source in names:
            agrees = written in (form, "")
            if len(form) <= _TINY and _RANKS[source][not agrees] > _RANKS["orthologue"][0]:
                continue
            if record := self._index.record(entity_id):
                if source == "symbol" and spelling.form(record.entity.name) != (written or form):
                    source = "previous symbol" if written else source  # The user's table is newer.
                rank = _RANKS[source][not agrees]
                if entity_id not in best or rank < best[entity_id].rank:
                    described = frozenset(spelling.words(record.description))
                    best[entity_id] = Candidate(rank, record.entity, source, described)
        return tuple(sorted(best.values(), key=lambda c: (c.rank, c.entity.id)))
