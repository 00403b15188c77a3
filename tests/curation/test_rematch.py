import pytest

import evigraph
from kb.curation.readers import adopt_changes, needs_rematch
from kb.errors import InputError
from kb.server.access import home
from loaders.report import Outcome
from tests.invented import rows

ENCIRCLES = "[Theme: TRAF1] [Trigger: encircles] [Theme: CD30]"


def assert_as_fresh(literature, **options):
    """A load finds nothing left to do, and a load from nothing gives the same graph."""
    assert not needs_rematch(literature.graph)
    rematched = literature.snapshot()
    assert literature.load(**options).skipped_files == 1
    literature.clear()
    assert literature.load(**options).outcomes == {Outcome.ADDED: 4}
    assert literature.snapshot() == rematched


def test_a_disabled_rule_takes_its_results_along_until_it_is_enabled(literature):
    before = literature.snapshot()
    event, rule = literature.result("Binding", "TRAF2 binds")
    preview = evigraph.disable_rule(rule).preview
    assert event in {difference.id for difference in preview.lost}
    assert literature.snapshot() == before
    assert needs_rematch(literature.graph)
    assert all(
        m.rule != rule for e in evigraph.extract_text("TRAF2 binds CD40.").events for m in e.matches
    )

    report = evigraph.rematch()
    assert (report.gained, report.lost) == (len(preview.gained), len(preview.lost))
    assert 0 < report.sentences <= 3  # those with "bind"
    assert evigraph.show_rule(rule).hits == []
    assert_as_fresh(literature)

    evigraph.enable_rule(rule)
    evigraph.rematch()
    assert literature.snapshot() == before


@pytest.mark.parametrize("mode", ["scored", "paper"])
def test_an_added_rule_with_a_new_trigger_finds_its_exact_matches(unloaded, mode):
    unloaded.load(mode=mode)
    before = unloaded.snapshot()
    assert evigraph.list_rules(trigger="encircles").total == 0
    edit = evigraph.add_rule(ENCIRCLES, "binding")
    assert [d.says for d in edit.preview.gained] == [
        "Binding “encircles” (Theme: TRAF3, Theme: CD40)"
    ]
    assert evigraph.rematch().sentences == 2  # "encirclement" may now be another event's argument
    assert {"CD40 BINDS TRAF3", "TRAF3 BINDS CD40"} & unloaded.edges()
    assert_as_fresh(unloaded, mode=mode)

    evigraph.remove_rule(edit.rules[0].id)
    evigraph.rematch()
    assert unloaded.snapshot() == before


def test_residues_and_inner_events_come_out_as_in_a_load(literature):
    evigraph.add_rule("[Cause: ABL1] [Trigger: phosphorylates] [Theme: CRK]", "Transfer")
    evigraph.add_rule(
        "IL-7 [Trigger: inhibits] the [Theme: encirclement] of CD30", "Negative_regulation"
    )
    evigraph.add_rule("the [Trigger: encirclement] of [Theme: CD30] is slow", "Binding")
    evigraph.disable_rule(literature.result("Gene_expression", "IL-4")[1])
    evigraph.rematch()
    literature.result("Transfer", "JAK2")
    nested = "MATCH (e)-[:THEME]->(:Event {trigger: 'encirclement'}) RETURN DISTINCT e.trigger"
    assert rows(literature.graph, nested) == [("inhibits",)]
    assert_as_fresh(literature)


def test_articles_of_other_models_are_read_again_whole(literature):
    before = literature.snapshot()
    rows(literature.graph, "MATCH (n:Article|EvigraphFile) SET n.reader = 'old'")
    rows(
        literature.graph, "MATCH (n:EvigraphReader) SET n.fingerprint = 'old', n.id = 'reader:old'"
    )
    assert evigraph.rematch().articles == 4
    assert literature.snapshot() == before


def test_a_dry_run_saves_nothing(literature):
    assert evigraph.add_rule(ENCIRCLES, "Binding", dry_run=True).preview.gained
    assert evigraph.list_rules(state="own").total == 0
    assert evigraph.rematch().sentences == 0


def test_changes_travel_in_a_file_and_in_the_graph(literature, tmp_path):
    added = evigraph.add_rule(ENCIRCLES, "Binding").rules[0].id
    disabled = literature.result("Binding", "TRAF2")[1]
    evigraph.disable_rule(disabled)
    evigraph.export_rules(tmp_path / "mine.tsv")
    evigraph.rematch()
    for bring_back in (
        lambda: evigraph.import_rules(tmp_path / "mine.tsv"),
        lambda: adopt_changes(literature.graph),
    ):
        (home() / "rules.tsv").unlink()
        assert needs_rematch(literature.graph)
        bring_back()
        listed = [evigraph.list_rules(state=state).entries for state in ("own", "disabled")]
        assert [[entry.rule.id for entry in entries] for entries in listed] == [[added], [disabled]]
        assert not needs_rematch(literature.graph)


@pytest.mark.parametrize(
    ("example", "type", "message"),
    [
        ("TRAF1 encircles CD30", "Binding", "Nothing is in brackets"),
        ("[TRAF1] [Trigger: encircles] CD30", "Binding", "has no role"),
        ("[Theme: TRAF1 [Trigger: encircles] CD30", "Binding", "no partner"),
        ("[Theme: TRAF1] encircles [Theme: CD30]", "Binding", "needs its Trigger"),
        ("[Agent: TRAF1] [Trigger: encircles] [Theme: CD30]", "Binding", "lists of roles"),
        ("[Theme: TRAF1] is [Trigger: on] CD30", "Binding", "function word"),
        (ENCIRCLES, "Bindng", "Did you mean Binding"),
        (ENCIRCLES, "two\twords", "one word"),
        (f"Cells grew. {ENCIRCLES}", "Binding", "one sentence"),
    ],
)
def test_a_bad_example_is_refused(unloaded, example, type, message):
    with pytest.raises(InputError, match=message):
        evigraph.add_rule(example, type)
    assert not (home() / "rules.tsv").exists()
