"""All sentences are invented."""

import pytest

from kb.linking.abbreviations import find_abbreviations


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("We studied the androgen receptor (AR).", [("AR", "androgen receptor")]),
        ("Heat shock proteins (HSPs; n = 4) rose.", [("HSPs", "Heat shock proteins")]),
        ("It binds GR (glucocorticoid receptor).", [("GR", "glucocorticoid receptor")]),
        ("AR, allergic rhinitis; CI, of unknown size.", [("AR", "allergic rhinitis")]),
        ("Levels rose (p = 0.01) in two groups (AR).", []),
        ("An old result. Rest (AR) followed.", []),
    ],
)
def test_definitions(text, pairs):
    found = find_abbreviations(text)
    assert [(a.short, a.long) for a in found] == pairs
    assert all(text.startswith(a.long, a.long_start) for a in found)
