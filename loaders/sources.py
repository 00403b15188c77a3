"""Where records come from: files, folders and standard input."""

import hashlib
import logging
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from kb.corpus.standoff import SUFFIXES, annotation_files, read_standoff
from kb.errors import InputError
from loaders.formats.recognition import recognise
from loaders.formats.text import text_record
from loaders.records import Article, Record, attempt
from loaders.stream import Stream

STDIN = "-"

Location = str | os.PathLike[str]
Locations = Location | Iterable[Location]
InGraph = Callable[[Sequence[str]], set[str]]  # which of these PMIDs need no fetching?

_NLM_NAME = re.compile(r"(?:pubmed|medline)(\d\d)n(\d{4})(?!\d)", re.IGNORECASE)
_NOT_ARTICLES = re.compile(r"(README|LICEN[CS]E)\b.*|.*(_stats\.html|\.conf)|Thumbs\.db", re.I)

log = logging.getLogger("evigraph")


class Source:
    name: str  # as the user wrote it
    key: str  # as the graph records it
    order = 0  # the rank of one of NLM's files: its year, then its number
    stamp: str | None = None  # the state of one of NLM's files, for the ledger
    size = 0  # in bytes or records; 0 while it is unknown
    done = 0  # how much of that has been read
    taken = 0  # how many records that gave

    def records(self, in_graph: InGraph) -> Iterator[Record]:
        raise NotImplementedError


class Text(Source):
    name = key = "text"

    def __init__(self, text: str) -> None:
        self._text = text

    def records(self, in_graph: InGraph) -> Iterator[Record]:
        yield text_record(self._text)


class File(Source):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.piped = str(path) == STDIN
        self.name = "standard input" if self.piped else str(path)
        self.key = source_key(path)
        if found := _NLM_NAME.match(path.name):
            self.order = int(found[1] + found[2])
        status = path.stat() if path.is_file() else None
        self.size = status.st_size if status else 0
        self.stamp = f"{self.size}:{status.st_mtime_ns}" if status and self.order else None

    def records(self, in_graph: InGraph) -> Iterator[Record]:
        if self.path.suffix == ".txt" and annotation_files(self.path.parent, self.path.stem):
            yield attempt("", self._standoff)
            self.done = self.size
            return
        self._check_md5()
        unpacked = Path("" if self.piped else self.path.name.removesuffix(".gz"))
        found = False
        with self.open() as stream:
            if not stream.head.strip():
                raise InputError("there is nothing in it.")
            for record in recognise(stream, unpacked.suffix.lower())(stream, unpacked.stem):
                stream.checkpoint()
                self.done, found = stream.packed.position, True
                yield record
        if not found:
            raise InputError("there is no record in it.")

    @contextmanager
    def open(self) -> Iterator[Stream]:
        with nullcontext(sys.stdin.buffer) if self.piped else self.path.open("rb") as file:
            yield Stream(file)

    def _standoff(self) -> Article:
        return Article(replace(read_standoff(self.path).document, id=""))

    def _check_md5(self) -> None:
        beside = self.path.with_name(f"{self.path.name}.md5")
        if not beside.is_file():
            return
        with beside.open("rb") as file:
            expected = re.search(rb"\b[0-9a-f]{32}\b", file.read(4096).lower())
        if not expected:
            raise InputError(f"{beside.name} holds no MD5 checksum. Download it again.")
        with self.path.open("rb") as file:
            actual = hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False))
        if actual.hexdigest() != expected[0].decode():
            raise InputError(f"its MD5 checksum differs from {beside.name}. Download it again.")


def source_key(path: Path) -> str:
    if str(path) == STDIN:
        return STDIN
    return os.fsencode(path.expanduser().resolve()).decode(errors="replace")


def search_key(query: str) -> str:
    return f"search:{query}"


def as_locations(locations: Locations) -> Iterable[Location]:
    return [locations] if isinstance(locations, str | os.PathLike) else locations


def find_files(locations: Locations) -> list[File]:
    """Each file once, in the order given, but with NLM's first and in the order of their issue."""
    paths: list[Path] = []
    for location in as_locations(locations):
        path = Path(location).expanduser()
        if os.path.isdir(path):  # noqa: PTH112 (pathlib raises on a name that is too long)
            if not (inside := list(_walk(path))):
                raise InputError(f"{path}: the folder holds no file to read.")
            paths += inside
        elif str(path) == STDIN or os.path.exists(path):  # noqa: PTH110
            paths.append(path)
        else:
            raise InputError(f"{path}: no such file or folder.")
    files = {file.key: file for file in map(File, map(_principal, paths))}
    return sorted(files.values(), key=lambda file: file.order or sys.maxsize)


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}.")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(names):
            path = Path(parent, name)
            if _NOT_ARTICLES.fullmatch(name):
                log.info("Passing over %s. To read it, name it.", path)
            elif not name.startswith(".") and (path.is_file() or path.is_symlink()):
                yield path


def _principal(path: Path) -> Path:
    """A checksum or an annotation file stands for the file that it belongs to."""
    if path.suffix == ".md5":
        return path.with_suffix("")
    return path.with_suffix(".txt") if path.suffix in SUFFIXES else path
