"""From a sentence's matches to the frames that one task reports."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from kb.matching.matcher import Matcher, Matches
from kb.matching.paths import Paths
from kb.perceptron import Reals, load_perceptron
from kb.rules.rule import Rule
from kb.tasks import assembly, pair_features, pair_network, paper, terms, wording
from kb.tasks.frames import Frame, Nested, Pair, nest
from kb.tasks.pair_network import Query
from kb.tasks.proposals import Proposals, Proposer
from kb.tasks.schema import MODIFIERS
from kb.tasks.task import PAPER, Task
from kb.text.sentence import Sentence

_DETAIL_CUTOFF = -0.5  # log-odds
_NO_SCORES = np.empty((0, 0), np.float32)

PairScores = dict[tuple[int, int], list[float]]


class Matched(NamedTuple):
    sentence: Sentence
    paths: Paths
    matches: Matches


class Finding(NamedTuple):
    score: float
    rows: tuple[int, ...]  # of its matches


class Decision(NamedTuple):
    nested: list[Nested]  # their scores are confidences
    findings: dict[Frame, Finding]
    details: dict[Pair, int]  # sites and locations, each with the row of its match
    modified: dict[Frame, set[str]]
    complete: bool


def probability(log_odds: float) -> float:
    return 1 / (1 + math.exp(min(-log_odds, 50)))


def log_odds(probability: float) -> float:
    return math.log((probability + 1e-6) / (1 - probability + 1e-6))


class Decider:
    def __init__(
        self, task: Task, mode: str, rules: Sequence[Rule], disabled: Collection[str]
    ) -> None:
        self.task, self.matcher = task, Matcher(rules, task.tolerances[mode])
        self._by_thresholds = mode == PAPER
        self._enabled = [rule.id not in disabled for rule in rules]
        # Rules whose matches count as they are.
        self._trusted = np.array([mode == PAPER or rule.own for rule in rules]) & self._enabled
        self._trusts_any = self._trusted.any()
        self._proposer = Proposer(rules, task.schema, silent=mode == PAPER)
        has_network = (task.folder / pair_network.FILE).exists()
        kind = pair_network.PairNetwork if has_network else pair_features.PairFeatures
        self.scorer = kind(task.folder)
        self._judge = load_perceptron(task.folder / assembly.FILE)
        self.terms = load_perceptron(task.folder / terms.FILE)
        self._cutoffs = {name: c.cutoff for name, c in task.calibrations.items()}

    def decide(self, sentences: Sequence[Matched]) -> list[Decision]:
        proposed = [self._proposer(m.matches, len(m.sentence.tokens)) for m in sentences]
        queries = [Query(*m[:2], p.pairs) for m, p in zip(sentences, proposed, strict=True)]
        scores = self._scores(queries)
        decisions = list(map(self._decide, sentences, proposed, scores, strict=True))
        frames = [{n.frame for n in decision.nested} for decision in decisions]
        for decision, found in zip(decisions, self.modified(frames, queries, scores), strict=True):
            decision.modified.update(found)
        return decisions

    def _scores(self, queries: Sequence[Query]) -> list[Reals]:
        scores = iter(self.scorer([query for query in queries if len(query.pairs)]))
        return [next(scores) if len(query.pairs) else _NO_SCORES for query in queries]

    def _decide(self, matched: Matched, proposals: Proposals, scores: Reals) -> Decision:
        sentence, paths, matches = matched
        findings: dict[Frame, Finding] = {}
        details: dict[Pair, int] = {}
        if likely := assembly.likely_pairs(proposals, matches, scores, self.task.schema):
            findings, details = self._assemble(likely, sentence, paths, matches)
        if self._trusts_any and len(rows := np.flatnonzero(self._trusted[matches.rows[:, 0]])):
            self._accept(rows.tolist(), sentence, matches, findings, details)
        if not findings:
            return Decision([], {}, {}, {}, proposals.complete)
        flat = {frame: finding.score for frame, finding in findings.items()}
        nested = nest(flat, sentence.tokens, self.task.schema)
        if not self._by_thresholds:
            nested = [n for n in nested if n.score >= self._cutoffs.get(n.frame.type, 0)]
        return Decision(nested, findings, details, {}, proposals.complete)

    def confidence(self, event: Nested) -> float:
        if self._by_thresholds or event.score == 1:
            return event.score
        _, slope, intercept = self.task.calibrations[event.frame.type]
        return probability(slope * log_odds(event.score) + intercept)

    def _assemble(
        self,
        likely: dict[Pair, assembly.Scored],
        sentence: Sentence,
        paths: Paths,
        matches: Matches,
    ) -> tuple[dict[Frame, Finding], dict[Pair, int]]:
        schema = self.task.schema
        # A disabled rule takes its results with it: the next nearest rule does not inherit them.
        likely = {p: s for p, s in likely.items() if self._enabled[matches.rows[s.row, 0]]}
        details = {
            pair: scored.row
            for pair, scored in likely.items()
            if scored.score > _DETAIL_CUTOFF and schema.is_detail(pair.type, pair.role)
        }
        frames = assembly.candidates(likely, schema)
        if not frames:
            return {}, details
        judged = self._judge(assembly.frame_rows(frames, likely, sentence, paths))[:, 0].tolist()
        scores = dict(zip(frames, map(probability, judged), strict=True))
        return {
            frame: Finding(score, tuple(likely[pair].row for pair in frame.pairs()))
            for frame, score in assembly.choose(scores, self._cutoffs, sentence.edges).items()
        }, details

    def _accept(
        self,
        rows: list[int],
        sentence: Sentence,
        matches: Matches,
        findings: dict[Frame, Finding],
        details: dict[Pair, int],
    ) -> None:
        """Add matches that need no scorer's consent to what was found."""
        schema, rules = self.task.schema, self.matcher.rules
        sources, found = dict(findings), [paper.Found(frame, (frame.anchor,)) for frame in findings]
        accepted: set[Frame] = set()
        for row in sorted(rows, key=lambda row: matches.measures[row, 0]):
            index, *tokens = matches.rows[row].tolist()
            said = paper.read_match(rules[index], tokens, schema)
            if schema.is_detail(*(first := said.frame.pairs()[0])[:2]):
                details.setdefault(first, row)
                continue
            found.append(said)
            if said.frame not in accepted:
                accepted.add(said.frame)
                sources[said.frame] = Finding(
                    1 if rules[index].own else rules[index].precision, (row,)
                )
        findings.clear()
        for frame, parts in paper.post_process(found, sentence, schema).items():
            rows_used = tuple(row for part in parts for row in sources[part].rows)
            findings[frame] = Finding(min(sources[part].score for part in parts), rows_used)

    def modified(
        self, frames: Sequence[set[Frame]], queries: Sequence[Query], scores: Sequence[Reals]
    ) -> list[dict[Frame, set[str]]]:
        """For each sentence. An event is negated, or speculated, if any of its pairs is."""
        relations = self.task.schema.relations
        events = [[frame for frame in own if frame.type not in relations] for own in frames]
        wanted = [{pair[2:] for frame in own for pair in frame.pairs()} for own in events]
        known = list(map(_modifier_scores, wanted, queries, scores, strict=True))
        late = [
            Query(query.sentence, query.paths, np.array(sorted(pairs - have.keys()), np.int32))
            for pairs, query, have in zip(wanted, queries, known, strict=True)
        ]
        for have, more in zip(
            known, map(_modifier_scores, wanted, late, self._scores(late), strict=True), strict=True
        ):
            have.update(more)
        return [
            {frame: self._modifiers(frame, query.sentence, have) for frame in own}
            for own, query, have in zip(events, queries, known, strict=True)
        ]

    def _modifiers(self, frame: Frame, sentence: Sentence, scores: PairScores) -> set[str]:
        guessed = {
            name
            for pair in frame.pairs()
            for name, score in zip(MODIFIERS, scores[pair[2:]], strict=True)
            if probability(score) >= self._cutoffs[name]
        }
        return wording.corrected(guessed, sentence, frame.anchor)


def _modifier_scores(wanted: set[tuple[int, int]], query: Query, scores: Reals) -> PairScores:
    if not (wanted and len(scores)):
        return {}
    pairs = enumerate(zip(*query.pairs.T.tolist(), strict=True))
    return {pair: scores[i, -len(MODIFIERS) :].tolist() for i, pair in pairs if pair in wanted}
