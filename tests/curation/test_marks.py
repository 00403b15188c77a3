import io

import pytest

import evigraph
from kb.corpus.folder import read_corpus
from kb.errors import InputError
from tests.curation.conftest import TEXTS
from tests.invented import rows

EDGE = "IL4 ACTIVATES FCER2"


def exported(format):
    evigraph.export(out := io.StringIO(), format=format)
    return out.getvalue()


def test_a_wrong_event_and_those_around_it_support_nothing(literature):
    before, edges = literature.snapshot(), literature.edges()
    inner, _ = literature.result("Gene_expression", "IL-4")
    outer, _ = literature.result("Positive_regulation", "IL-4")
    assert outer in exported("csv")
    evigraph.mark(inner, "wrong")
    assert edges - literature.edges() == {EDGE}
    assert not any(id in exported(format) for id in (inner, outer) for format in ("csv", "jsonl"))
    evigraph.mark(inner, None)
    assert literature.snapshot() == before


def test_a_mark_survives_a_revision_a_rematch_and_a_removal(literature):
    event, rule = literature.result("Positive_regulation", "IL-4")
    evigraph.mark(event, "wrong")
    moved = TEXTS | {"1": "A new opening. " + TEXTS["1"]}
    literature.load(moved)
    [mark] = evigraph.list_marks()
    assert mark.id == literature.result("Positive_regulation", "IL-4")[0] != event
    for change in (evigraph.disable_rule, evigraph.enable_rule):
        change(rule)
        evigraph.rematch()
        assert EDGE not in literature.edges()
    evigraph.remove("1")
    assert [mark.stored for mark in evigraph.list_marks()] == [False]
    assert rows(literature.graph, "MATCH (n:Entity {name: 'FCER2'}) RETURN n") == []
    literature.load(moved)
    assert EDGE not in literature.edges()
    evigraph.mark(mark.id, "right")
    assert EDGE in literature.edges()


def test_marks_export_as_a_corpus_without_the_wrong_events(literature, tmp_path):
    with pytest.raises(InputError, match="No result is marked"):
        evigraph.export_marks(tmp_path / "marks")
    evigraph.mark(literature.result("Positive_regulation", "IL-4")[0], "wrong")
    evigraph.mark(literature.result("Binding", "TRAF6")[0], "right")
    evigraph.remove("2")
    assert evigraph.export_marks(tmp_path / "marks") == 2
    assert {
        gold.document.text: (
            [mention.text for mention in gold.document.mentions],
            [event.type for event in gold.events.values()],
        )
        for gold in read_corpus(tmp_path / "marks")
    } == {
        "IL-4 induces the expression of CD23.": (["IL-4", "CD23"], ["Gene_expression"]),
        "TRAF6 binds CD40.": (["TRAF6", "CD40"], ["Binding"]),
    }
    with pytest.raises(InputError, match="holds other files"):
        evigraph.export_marks(tmp_path / "marks")


@pytest.mark.parametrize(("verdict", "message"), [("wrong", "no event"), ("odd", "is neither")])
def test_a_bad_mark_is_refused(unloaded, verdict, message):
    with pytest.raises(InputError, match=message):
        evigraph.mark("e0", verdict)
