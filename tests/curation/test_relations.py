"""Rule changes and marks work on relations as they do on events."""

import evigraph
from kb.corpus.folder import read_corpus
from kb.settings import Settings
from tests.invented import rows

TEXTS = {
    "1": "The p65 subunit of NF-kB was measured. The IL-2 promoter was cloned.",
    "2": "CD3E resides in the signalosome. The CD40 promoter was cloned.",
}
EDGE = "RELA SUBUNIT_OF NFkappaB"


def test_changed_relation_rules_give_the_graph_of_a_fresh_load(unloaded):
    unloaded.load(TEXTS)
    assert EDGE in unloaded.edges()
    id, rule = unloaded.result("Subunit-Complex", "The p65")
    assert id in {lost.id for lost in evigraph.disable_rule(rule).preview.lost}
    evigraph.add_rule("[Subject: CD4] resides in the [Object: apoptosome]", "Subunit-Complex")
    evigraph.rematch()
    assert EDGE not in unloaded.edges()
    unloaded.result("Subunit-Complex", "CD3E")
    rematched = unloaded.snapshot()
    unloaded.clear()
    unloaded.load(TEXTS)
    assert unloaded.snapshot() == rematched


def test_a_wrong_relation_supports_nothing(unloaded):
    unloaded.load(TEXTS)
    before, (id, _) = unloaded.snapshot(), unloaded.result("Subunit-Complex", "The p65")
    evigraph.mark(id, "wrong")
    assert EDGE not in unloaded.edges()
    evigraph.mark(id, None)
    assert unloaded.snapshot() == before


def test_exported_marks_train_a_model(unloaded, tmp_path):
    genes = ["IL2", "IL4", "IL6", "CD4", "CD40", "TP53", "MYC", "EGFR", "STAT1", "JAK2", "SOCS3"]
    unloaded.load({str(n): f"The {gene} promoter was cloned." for n, gene in enumerate(genes, 1)})
    for (id,) in rows(unloaded.graph, "MATCH (r:Relation) RETURN r.id"):
        evigraph.mark(id, "right")
    assert evigraph.export_marks(tmp_path / "marks") == len(read_corpus(tmp_path / "marks")) == 11
    evigraph.train(tmp_path / "marks", out=tmp_path / "mine")
    settings = Settings(models=(tmp_path / "mine",), shipped=False)
    found = evigraph.extract_text("The BRCA1 promoter was cloned.", settings=settings)
    assert [(r.type, r.subject.text) for r in found.relations] == [("Protein-Component", "BRCA1")]
