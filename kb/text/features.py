"""What the encoder sees of a word."""

import re
import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

# Rows of the hashed tables: word, prefix, suffix, shape. Then the flags.
TABLE_ROWS = (16000, 3000, 3000, 1000, 16)
COLUMNS = 1 + len(TABLE_ROWS)
_GLUED, _SYMBOL, _ALIAS, _FAMILY = 1, 2, 4, 8
_PACK = struct.Struct(f"={COLUMNS}i").pack
_LONG_RUN = re.compile(r"(.)\1{3,}")
_PLAIN = str.maketrans("‐‑‒–−’‘“”", "-----''\"\"")


class WordFeatures:
    def __init__(self, lists: dict[str, list[str]]) -> None:
        """`lists` holds, in lower case: the `vocabulary`, gene `symbols`, `aliases`, `families`."""
        self._row = {word: row for row, word in enumerate(lists["vocabulary"], 1)}
        self._names = [
            (frozenset(lists[name]), flag)
            for name, flag in (("symbols", _SYMBOL), ("aliases", _ALIAS), ("families", _FAMILY))
        ]
        self._cached = lru_cache(maxsize=1 << 16)(self._pack)

    def __call__(self, sentences: Sequence[tuple[list[str], list[int]]]) -> NDArray[np.int32]:
        """A row for each word of each sentence, which is given as its words and their starts."""
        words = list(chain.from_iterable(texts for texts, _ in sentences))
        packed = bytearray().join(map(self._cached, words))
        rows = np.frombuffer(packed, np.int32).reshape(-1, COLUMNS)
        starts = np.fromiter(chain.from_iterable(own for _, own in sentences), np.int64)
        glued = np.diff(starts, append=0) == np.fromiter(map(len, words), np.int64)
        glued[np.cumsum([len(texts) for texts, _ in sentences], dtype=np.intp) - 1] = False
        rows[glued, -1] += _GLUED
        return rows

    def _pack(self, word: str) -> bytes:
        word = word.translate(_PLAIN)
        lower = word.lower()
        shape = "".join(
            "d" if c.isdigit() else "X" if c.isupper() else "x" if c.isalpha() else c for c in word
        )
        parts = (lower, word[:3], lower[-3:], _LONG_RUN.sub(r"\1\1\1", shape))
        hashed = (crc32(p.encode()) % rows for p, rows in zip(parts, TABLE_ROWS, strict=False))
        flags = sum(flag for names, flag in self._names if lower in names)
        return _PACK(self._row.get(lower, 0), *hashed, flags)
