import random

import numpy as np

from kb.recipes.vectors import skip_gram


def test_words_in_like_places_get_like_vectors():
    chance = random.Random(0)
    lines = [
        " ".join(f"{kind}{chance.randrange(100)}" for _ in range(12))
        for kind in ["gene", "drug"] * 4000
    ]
    words, vectors = skip_gram([*lines, "Hapax"])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    nearest = np.argsort(-vectors @ vectors.T)[:, 1]
    assert len(words) == 200
    assert [words[other][:4] for other in nearest] == [word[:4] for word in words]
