"""The flow from a document to its results: analyse, prune, match, decide."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, islice
from typing import NamedTuple

import numpy as np

from kb.document import Document, Mention, position
from kb.linking.linker import Linker
from kb.matching.paths import Ints, find_paths
from kb.matching.pruning import MemoryPruner, Pruner
from kb.networks.recurrent import Bounds, in_chunks
from kb.results import Event, Extraction, Relation
from kb.settings import Settings
from kb.tasks.claims import Claims
from kb.tasks.decider import Decider, Matched
from kb.tasks.merging import distinct_events, distinct_relations
from kb.text.analyser import Analyser, Analysis
from kb.text.sentence import Sentence

Carriers = list[list[tuple[int, int]]]  # for each task
_NO_RULES = np.empty(0, np.int32)


class _Pruned(NamedTuple):
    document: str
    number: int  # among the document's sentences
    sentence: Sentence
    carriers: Carriers
    signatures: Sequence[int]


class _Said(NamedTuple):
    events: list[Event]
    relations: list[Relation]
    complete: bool


class Extractor:
    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings = settings or Settings()
        self.rulebook = settings.rulebook()
        self.deciders = [
            Decider(task, settings.mode, rules, settings.disabled)
            for task in settings.tasks()
            if (rules := [rule for rule in self.rulebook.rules if rule.task == task.name])
        ]
        self._starts = list(accumulate((len(d.matcher.rules) for d in self.deciders), initial=0))
        self._members = [np.array(rules, np.int32) for rules in self.rulebook.members]
        self._rulebook_numbers = [
            [self.rulebook.number.get(label, -1) for label in decider.matcher.labels]
            for decider in self.deciders
        ]

    @cached_property
    def analyser(self) -> Analyser:
        return Analyser(Linker(self.settings.hgnc, self.settings.names))

    @cached_property
    def _memory_pruner(self) -> Pruner:
        return MemoryPruner(self.rulebook)

    def extract(
        self, documents: Sequence[Document], pruner: Pruner | None = None
    ) -> list[Extraction]:
        """A document's results never depend on the others in its batch."""
        return self.interpret(self.analyser.analyse_all(documents), pruner)

    def interpret(
        self, analyses: Sequence[Analysis], pruner: Pruner | None = None
    ) -> list[Extraction]:
        places = [
            (a.document.id, *numbered) for a in analyses for numbered in enumerate(a.sentences)
        ]
        carriers = [
            [decider.matcher.carriers(sentence.tokens) for decider in self.deciders]
            for _, _, sentence in places
        ]
        met = (pruner or self._memory_pruner)(list(map(self._labels, carriers))) if carriers else []
        pruned = [
            _Pruned(*p, own, rules) for p, own, rules in zip(places, carriers, met, strict=True)
        ]
        said = iter(in_chunks(self._read, pruned, [len(p.sentence.tokens) for p in pruned]))
        return [self._gather(a, list(islice(said, len(a.sentences)))) for a in analyses]

    def _labels(self, carriers: Carriers) -> list[int]:
        tasks = zip(self._rulebook_numbers, carriers, strict=True)
        return list({numbers[label] for numbers, own in tasks for label, _ in own} - {-1})

    def _read(self, sentences: list[_Pruned], _bounds: Bounds) -> Iterator[_Said]:
        paths = [find_paths(len(p.sentence.tokens), p.sentence.edges) for p in sentences]
        candidates = [self._candidates(pruned.signatures) for pruned in sentences]
        claims: list[list[Claims]] = [[] for _ in sentences]
        for task, decider in enumerate(self.deciders):
            matched = [
                Matched(p.sentence, own, decider.matcher.match(p.carriers[task], own, rules[task]))
                for p, own, rules in zip(sentences, paths, candidates, strict=True)
            ]
            for i, decision in enumerate(decider.decide(matched)):
                if decision.nested or not decision.complete:
                    document, number, sentence, _, _ = sentences[i]
                    claims[i].append(
                        Claims(
                            document,
                            number,
                            sentence,
                            paths[i],
                            matched[i].matches,
                            decider,
                            decision,
                        )
                    )
        for own_claims in claims:
            related = distinct_relations(
                [relation for c in own_claims for relation in c.relations()]
            )
            events = distinct_events([event for c in own_claims for event in c.events()], related)
            yield _Said(events, related, all(c.decision.complete for c in own_claims))

    def _candidates(self, signatures: Sequence[int]) -> list[Ints]:
        """For each task, in order, the indexes of its rules that have these signatures."""
        rules = np.concatenate([_NO_RULES, *map(self._members.__getitem__, signatures)])
        rules.sort()
        cuts = rules.searchsorted(self._starts).tolist()
        return [
            rules[a:b] - first for first, a, b in zip(self._starts, cuts, cuts[1:], strict=False)
        ]

    def _gather(self, analysis: Analysis, said: list[_Said]) -> Extraction:
        warnings = [
            f"the sentence at character {sentence.start} has too many names and triggers "
            "to try every combination, so results may be missing"
            for sentence, own in zip(analysis.sentences, said, strict=True)
            if not own.complete
        ]
        least = self.settings.min_confidence
        events = [e for own in said for e in own.events if e.confidence >= least]
        relations = [r for own in said for r in own.relations if r.confidence >= least]
        fillers = [a.filler for e in events for a in e.arguments] + [r.object for r in relations]
        terms = {
            m for m in fillers if isinstance(m, Mention) and m.kind == "term" and not m.given_id
        }
        return Extraction(
            analysis.document,
            tuple(replace(sentence, states=None) for sentence in analysis.sentences),
            tuple(sorted((*analysis.mentions, *terms), key=position)),
            tuple(events),
            tuple(relations),
            (*analysis.warnings, *warnings),
        )
