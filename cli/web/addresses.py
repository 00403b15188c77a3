"""What a request asks for, and the addresses that pages link to."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from flask import abort, current_app, request

from kb.errors import InputError
from kb.store.graph import Graph

_MOST = 10**9


@dataclass(frozen=True, slots=True)
class Page:
    """One page of a long list."""

    number: int
    size: int

    @classmethod
    def wanted(cls, size: int) -> Page:
        return cls(number("page", 1, least=1), size)

    @property
    def offset(self) -> int:
        return (self.number - 1) * self.size


def graph() -> Graph:
    opened: Graph = current_app.config["GRAPH"]
    return opened


def text(name: str, default: str = "") -> str:
    return request.values.get(name, "").strip() or default


def number[N: (int, float)](name: str, default: N, *, least: int = 0, most: int = _MOST) -> N:
    """A parameter of the default's type."""
    try:
        if least <= (value := type(default)(text(name, str(default)))) <= most:
            return value
    except ValueError:
        pass
    kind = "a whole number" if isinstance(default, int) else "a number"
    raise InputError(f'"{name}" must be {kind} from {least} to {most:,}, and not {text(name)!r}.')


@contextmanager
def or_not_found() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        abort(404, str(error))


def here(**changes: object) -> str:
    """This page with other parameters, from the top of its list. None takes one away."""
    parameters = request.args.to_dict() | {"page": None} | changes
    return "?" + urlencode({k: v for k, v in parameters.items() if v not in (None, "")})


def pubmed(pmid: str) -> str:
    return f"https://pubmed.ncbi.nlm.nih.gov/{quote(pmid, safe='')}/"
