import pytest

import evigraph
from kb.errors import InputError

EXAMPLE = "[IL-7] induces the expression of [CD69]"


def found(example, **options):
    hits = evigraph.find(example, **options).hits
    return [(hit.distance == 0, *(slot.text for slot in hit.slots)) for hit in hits]


def test_sentences_built_like_the_example_come_nearest_first(literature):
    exact = [(True, "IL-4", "CD23"), (True, "IL-6", "SOCS3")]
    assert sorted(found(EXAMPLE, max_distance=0)) == exact
    assert found(EXAMPLE, limit=1)[0] in exact
    distances = [hit.distance for hit in evigraph.find(EXAMPLE, max_distance=30).hits]
    assert distances == sorted(distances)
    assert next(hit for hit in found(EXAMPLE) if not hit[0]) == (False, "IL-2", "CD25")

    assert sorted(found("[X] binds CD40", max_distance=0)) == [(True, "TRAF2"), (True, "TRAF6")]
    assert found("[X] binds CD28") == []
    assert found("[X] does not bind [Y]", max_distance=0) == [(True, "TRAF5", "CD27")]
    assert evigraph.find("[X] binds [Y] in the nucleus").left_out == ["nucleus"]
    assert found("[X] binds [Y] in the {nucleus}") == []

    [hit] = evigraph.find("[ABL1] phosphorylates [CRK] at [Ser41]", max_distance=0).hits
    assert (hit.article, [hit.sentence[s.start : s.end] for s in hit.slots]) == (
        "2",
        ["JAK2", "STAT3", "Tyr705"],
    )
    assert [entity["name"] for slot in hit.slots for entity in slot.entities] == ["JAK2", "STAT3"]


def test_an_empty_graph_has_no_hits(unloaded):
    assert found(EXAMPLE) == []


@pytest.mark.parametrize(
    ("example", "options", "message"),
    [
        ("", {}, "Nothing is in brackets"),
        ("[] binds [Y]", {}, "is empty"),
        ("[X] binds [Y] " * 200, {}, "characters at most"),
        ("[X] binds " + ", ".join(f"[G{n}]" for n in range(9)), {}, "shorter example"),
        (EXAMPLE, {"max_distance": float("nan")}, "at least 0"),
    ],
)
def test_a_bad_search_is_refused(unloaded, example, options, message):
    with pytest.raises(InputError, match=message):
        evigraph.find(example, **options)


def test_rules_are_filtered_and_sorted_and_show_their_matches(literature):
    event, rule = literature.result("Binding", "TRAF2")
    listing = evigraph.list_rules(search="binds", type="binding", min_matches=1)
    counts = {entry.rule.id: entry.matches for entry in listing.entries}
    assert [*counts.values()] == sorted(counts.values(), reverse=True)
    assert {entry.trigger for entry in listing.entries} == {"bind"}
    hits = evigraph.show_rule(rule).hits
    assert len(hits) == counts[rule]
    assert event in [hit.finding.id for hit in hits]
    assert [hit.distance for hit in hits] == sorted(hit.distance for hit in hits)
    supports = [entry.rule.support for entry in evigraph.list_rules(sort="support").entries]
    assert supports == sorted(supports, reverse=True)
    with pytest.raises(InputError, match="There is no rule"):
        evigraph.show_rule("nothing")
