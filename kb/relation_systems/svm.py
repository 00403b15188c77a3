"""Support vector machines over named, binary features, kept as plain data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.svm import SVC, LinearSVC
from sklearn.utils import gen_batches, resample

FOLDS = 5
_LINEAR_C = 0.03
_RBF_COSTS = (3, 10, 30)
_RBF_GAMMAS = (0.001, 0.003, 0.01)
_GRID_EXAMPLES = 3000  # an RBF machine's time grows with the square of its examples

Features = Iterable[str]
Labels = NDArray[np.bool_]


def vectorise(examples: Iterable[Features]) -> tuple[csr_matrix, list[str]]:
    """A row for each example, and a named column for each feature that two of them have."""
    vectoriser = CountVectorizer(analyzer=list, binary=True, min_df=2, dtype=np.float64)
    return vectoriser.fit_transform(examples), vectoriser.get_feature_names_out().tolist()


def fit_linear(matrix: csr_matrix, labels: Labels, seed: int) -> LinearSVC:
    return LinearSVC(C=_LINEAR_C, dual=True, tol=0.01, random_state=seed).fit(matrix, labels)


@dataclass(frozen=True, slots=True)
class LinearSvm:
    weights: dict[str, float]
    bias: float

    @classmethod
    def train(cls, matrix: csr_matrix, names: list[str], labels: Labels, seed: int) -> LinearSvm:
        machine = fit_linear(matrix, labels, seed)
        weights = zip(names, machine.coef_[0].round(4).tolist(), strict=True)
        return cls({name: weight for name, weight in weights if weight}, machine.intercept_.item())

    def margin(self, features: Features) -> float:
        return self.bias + sum(self.weights.get(name, 0.0) for name in dict.fromkeys(features))


@dataclass(frozen=True, slots=True)
class RbfSvm:
    features: list[str]
    support: list[list[str]]
    weights: list[float]
    bias: float
    gamma: float

    @classmethod
    def train(cls, matrix: csr_matrix, names: list[str], labels: Labels, seed: int) -> RbfSvm:
        """C and gamma are chosen by cross-validation."""
        _, cost, gamma = max(_cross_validate(matrix, labels, seed))
        machine = SVC(C=cost, gamma=gamma).fit(matrix, labels)
        support = [[names[column] for column in row.indices] for row in machine.support_vectors_]
        weights = machine.dual_coef_.toarray()[0].tolist()
        return cls(names, support, weights, machine.intercept_.item(), gamma)

    def margins(self, examples: Sequence[Features]) -> list[float]:
        rows = CountVectorizer(analyzer=list, binary=True, vocabulary=self.features).transform
        matrix, support = rows(examples), rows(self.support)
        kernels = (
            rbf_kernel(matrix[at], support, self.gamma) for at in gen_batches(len(examples), 1000)
        )
        return [float(margin) for kernel in kernels for margin in kernel @ self.weights + self.bias]


def _cross_validate(
    matrix: csr_matrix, labels: Labels, seed: int
) -> Iterator[tuple[float, float, float]]:
    """For each gamma: the best F, the C that gives it, and that gamma."""
    size = min(_GRID_EXAMPLES, len(labels))
    rows, truth = resample(
        matrix, labels, n_samples=size, replace=False, stratify=labels, random_state=seed
    )
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=seed)
    machine = SVC(kernel="precomputed")
    for gamma in _RBF_GAMMAS:
        search = GridSearchCV(machine, {"C": _RBF_COSTS}, scoring="f1", cv=folds, refit=False)
        search.fit(rbf_kernel(rows, gamma=gamma), truth)
        yield search.best_score_, search.best_params_["C"], gamma
