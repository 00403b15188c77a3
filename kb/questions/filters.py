"""Which papers and results a question or an export takes into account."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kb.errors import InputError

_REVIEWS = ("review", "systematic review", "scoping review", "meta-analysis")


@dataclass(frozen=True, slots=True, kw_only=True)
class Filters:
    """Years are inclusive. A paper must have all the MeSH terms and types, in any letter case."""

    since: int | None = None
    until: int | None = None
    mesh: Sequence[str] = ()
    publication_types: Sequence[str] = ()
    excluded_types: Sequence[str] = ()
    reviews: bool = True
    min_confidence: float = 0.0

    def __post_init__(self) -> None:
        if not 0 <= self.min_confidence <= 1:
            raise InputError(f"A confidence lies between 0 and 1, unlike {self.min_confidence}.")
        if self.since is not None and self.until is not None and self.since > self.until:
            raise InputError(f"No year is both since {self.since} and until {self.until}.")

    def parameters(self) -> dict[str, Any]:
        """For fragments/narrowed.cypher and counted.cypher."""
        return {"filters": self._values(), "narrowed": self._values() != UNFILTERED._values()}

    def _values(self) -> dict[str, Any]:
        """As one map, all filters share a query plan."""
        return {
            "since": self.since,
            "until": self.until,
            "mesh": lowered(self.mesh),
            "publication_types": lowered(self.publication_types),
            "excluded_types": lowered(self.excluded_types)
            + lowered(() if self.reviews else _REVIEWS),
            "min_confidence": float(self.min_confidence),
        }


UNFILTERED = Filters()


def listed(names: Sequence[str]) -> Sequence[str]:
    """A lone string is one name, and not a sequence of letters."""
    return [names] if isinstance(names, str) else names


def lowered(names: Sequence[str]) -> list[str]:
    return [name.strip().lower() for name in listed(names)]
