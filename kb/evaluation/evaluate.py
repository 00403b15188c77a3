"""Score a model, or a folder of predictions, on an annotated corpus."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import batched
from pathlib import Path

from kb.corpus.annotations import Annotations
from kb.corpus.convert import to_annotations
from kb.corpus.folder import read_corpus
from kb.corpus.standoff import read_answer
from kb.document import Document
from kb.errors import InputError
from kb.evaluation.calibration import confidence_bands, verdicts
from kb.evaluation.report import Report
from kb.evaluation.scope import project, shared_task, types_in
from kb.evaluation.score import score
from kb.relation_systems import SYSTEM_FILE
from kb.results import Extraction
from kb.settings import Settings

_BATCH = 100


def evaluate(
    gold: Path | str,
    *,
    model: Path | str | None = None,
    predictions: Path | str | None = None,
    mode: str = "scored",
    strict: bool = False,
    raw_text: bool = False,
    min_confidence: float = 0.0,
) -> Report:
    """Score the shipped model, or only `model`, or the standoff files in `predictions`.

    With `raw_text` the model finds the entities itself, and they match gold's by overlap.
    """
    models = (Path(model),) if model else ()
    settings = Settings(models=models, shipped=not models, mode=mode, min_confidence=min_confidence)
    if predictions and (raw_text or settings != Settings()):
        raise InputError(
            "--predictions are scored as they are. "
            "Leave out --model, --mode, --raw-text and --min-confidence."
        )
    corpus = read_corpus(Path(gold))
    if not types_in(corpus):
        raise InputError(f"{gold}: found no event or relation. Are the .a2 or .rel files missing?")
    if predictions:
        return score(corpus, _read_predictions(corpus, Path(predictions)), strict=strict)
    documents = [replace(d.document, mentions=None) if raw_text else d.document for d in corpus]
    return score_extractions(corpus, _extract_all(documents, settings), strict=strict)


def score_extractions(
    gold: Sequence[Annotations], extractions: Sequence[Extraction], *, strict: bool = False
) -> Report:
    """Score a model's results, one for each gold document, on what the corpus annotates."""
    types = shared_task(gold) or frozenset(types_in(gold))
    kinds = frozenset(m.kind for document in gold for m in document.document.mentions or ())
    whole = [to_annotations(extraction) for extraction in extractions]
    answers = [project(a, g, types, kinds) for a, g in zip(whole, gold, strict=True)]
    judged = [
        verdict
        for sides in zip(gold, answers, extractions, strict=True)
        for verdict in verdicts(*sides, strict=strict)
    ]
    return replace(
        score(gold, answers, strict=strict),
        left_out=dict(types_in(whole) - types_in(answers)),
        calibration=confidence_bands(judged),
    )


def _extract_all(documents: Sequence[Document], settings: Settings) -> list[Extraction]:
    from rich.console import Console
    from rich.progress import track

    extract = _extractor(settings)
    console = Console(stderr=True)
    parts = list(batched(documents, _BATCH, strict=False))
    shown = track(parts, "Reading", console=console, disable=not console.is_terminal)
    return [result for part in shown for result in extract(part)]


def _extractor(settings: Settings) -> Callable[[Sequence[Document]], list[Extraction]]:
    if not any((folder / SYSTEM_FILE).is_file() for folder in settings.models):
        from kb.extractor import Extractor

        return Extractor(settings).extract
    if settings != Settings(models=settings.models, shipped=False):
        raise InputError(
            f"{settings.models[0]}: --mode and --min-confidence need a model of rules."
        )
    from kb.relation_systems.system import System

    return System.load(settings.models[0]).extract


def _read_predictions(gold: Sequence[Annotations], folder: Path) -> list[Annotations]:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder.")
    answers = [answer for document in gold if (answer := read_answer(document, folder))]
    if not answers:
        raise InputError(
            f"{folder}: found no prediction for any gold document. "
            f"Name each like {gold[0].document.id}.a2, .rel or .ann."
        )
    return answers
