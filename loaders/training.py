"""Train and tune from files: annotated corpora, or plain texts with facts known about them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kb.corpus.annotations import Annotations
from kb.corpus.folder import read_corpus
from kb.document import Document
from kb.errors import InputError
from kb.relation_systems import SYSTEM_FILE
from kb.rules.labels import STEM
from kb.tasks.task import DESCRIPTION, open_task
from loaders.batches import End, batches, gather
from loaders.records import Article, Problem
from loaders.sources import Location, Locations, as_locations

if TYPE_CHECKING:  # the learners take seconds to import, so each function imports its own
    from kb.training.train import Training, Tuning


def train(
    corpora: Locations,
    out: Location,
    *,
    name: str | None = None,
    criterion: str = STEM,
    seed: int = 0,
    pairs: Location | None = None,
    relation: str | None = None,
    unordered: bool = False,
    structures: Locations = (),
) -> "Training":
    """Learn a task and save it in the folder `out`, for `load`, `extract` and `evaluate`.

    `corpora` are standoff or brat folders, or unified PPI XML. With `pairs` (a table of known
    pairs, to be called `relation`) or `structures` (PDB or mmCIF files), they are instead texts
    in any format that `load` reads, and those facts supervise them.
    """
    from kb.supervision.pairs import from_known_pairs
    from kb.supervision.structures import from_structures
    from kb.text.analyser import Analyser
    from kb.training.train import check_destination, train_task

    entries = [Path(location) for location in as_locations(structures)]
    if bool(pairs) != bool(relation) or (unordered and not pairs) or (pairs and entries):
        raise InputError("--pairs goes with --relation and --unordered, and not with --structures.")
    check_destination(Path(out), DESCRIPTION)
    gold: Sequence[Sequence[Annotations]]
    if pairs and relation:
        gold = [from_known_pairs(_documents(corpora), Path(pairs), relation, unordered=unordered)]
    elif entries:
        gold = [from_structures(_documents(corpora), entries, Analyser())]
    else:
        gold = _annotated(corpora)
    return train_task(gold, Path(out), name=name, criterion=criterion, seed=seed)


def train_system(system: str, corpora: Locations, out: Location, *, seed: int = 0) -> None:
    """Train one of the relation systems of Van Landeghem et al., for `evaluate`."""
    from kb.relation_systems import training
    from kb.training.train import check_destination

    check_destination(Path(out), SYSTEM_FILE)
    corpus = [gold for corpus in _annotated(corpora) for gold in corpus]
    training.train_system(system, corpus, Path(out), seed=seed)


def tune(corpora: Locations, model: Location, *, seed: int = 0) -> "Tuning":
    """Tune the `paper` mode of a model in place, on held-out folds of its training corpus."""
    from kb.text.analyser import Analyser
    from kb.training.lessons import prepare
    from kb.training.train import tune_task

    task = open_task(Path(model))
    return tune_task(task, prepare(_annotated(corpora), Analyser()), seed=seed)


def _annotated(corpora: Locations) -> Sequence[Sequence[Annotations]]:
    return [read_corpus(Path(location)) for location in as_locations(corpora)]


def _documents(sources: Locations) -> Iterator[Document]:
    for batch in batches(gather(sources, pmids=None, search=None, limit=None), None):
        for _, record in batch:
            if isinstance(record, Article):
                yield record.document
            elif isinstance(record, Problem):
                raise InputError(str(record))
            elif isinstance(record, End) and record.failure:
                raise InputError(str(record.failure))
