"""Evigraph as a spaCy pipeline."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kb.tasks.task import SCORED

if TYPE_CHECKING:
    from spacy.language import Language


def pipeline(*, mode: str = SCORED, models: Sequence[Path | str] = ()) -> "Language":
    """Its documents have sentences, tags, lemmas, a parse, `ents`, `_.events` and `_.relations`."""
    import spacy  # takes a second, which the commands never pay

    from kb.components import ANALYSER, EXTRACTOR, TOKENIZER

    nlp = spacy.blank("en", config={"nlp": {"tokenizer": {"@tokenizers": TOKENIZER}}})
    nlp.add_pipe(ANALYSER)
    nlp.add_pipe(EXTRACTOR, config={"mode": mode, "models": list(map(str, models))})
    return nlp
