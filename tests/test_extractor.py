"""What the shipped models make of invented sentences."""

from dataclasses import replace

import pytest

from kb.document import Document, Mention
from kb.evaluation.evaluate import evaluate
from kb.extractor import Extractor
from kb.settings import Settings
from kb.shipped import MODELS

TEXTS = [
    "IL-4 induces the expression of CD23.",
    "The p65 subunit of NF-kB binds the IL2 promoter.",
    "JAK2 phosphorylates STAT3 at Tyr705, and SOCS3 may inhibit JAK2.",
]


@pytest.fixture(scope="module")
def extractor():
    return Extractor()


def spelled(thing):
    if isinstance(thing, Mention):
        return thing.text
    arguments = ", ".join(f"{a.role}: {spelled(a.filler)}" for a in thing.arguments)
    return f"{'not ' * thing.negated}{'maybe ' * thing.speculated}{thing.type}({arguments})"


def outermost(extractor, text):
    [found] = extractor.extract([Document("d", text)])
    inner = [argument.filler for event in found.events for argument in event.arguments]
    return sorted(spelled(event) for event in found.events if event not in inner)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("TRAF2 binds CD40.", ["Binding(Theme: TRAF2, Theme: CD40)"]),
        ("TRAF2 does not bind CD40.", ["not Binding(Theme: TRAF2, Theme: CD40)"]),
        (
            "IL-4 induces the expression of CD23.",
            ["Positive_regulation(Theme: Gene_expression(Theme: CD23), Cause: IL-4)"],
        ),
        (
            "IL-2 failed to induce CD23 expression.",
            ["not Positive_regulation(Theme: Gene_expression(Theme: CD23), Cause: IL-2)"],
        ),
        (
            "IL-2 had no effect on CD23 expression.",
            ["not Regulation(Theme: Gene_expression(Theme: CD23), Cause: IL-2)"],
        ),
        (
            "We asked whether IL-2 regulates STAT3.",
            ["maybe Regulation(Theme: STAT3, Cause: IL-2)"],
        ),
        (
            "TNF not only induces IL-8 expression but also kills the cells.",
            ["Positive_regulation(Theme: Gene_expression(Theme: IL-8), Cause: TNF)"],
        ),
        (
            "Knockdown of MDM2 increased the expression of CDKN1A.",
            [
                "Positive_regulation(Theme: Gene_expression(Theme: CDKN1A), "
                "Cause: Negative_regulation(Theme: MDM2))"
            ],
        ),
        ("EGF activates ERK.", ["Positive_regulation(Theme: ERK, Cause: EGF)"]),
        ("STAT3 was phosphorylated on Tyr705.", ["Phosphorylation(Theme: STAT3, Site: Tyr705)"]),
        (
            "Acetylation of p53 by EP300 was rapid.",
            ["Catalysis(Theme: Acetylation(Theme: p53), Cause: EP300)"],
        ),
        ("SOCS3 may inhibit JAK2.", ["maybe Negative_regulation(Theme: JAK2, Cause: SOCS3)"]),
        (
            "PP2A dephosphorylates AKT.",
            ["Catalysis(Theme: Dephosphorylation(Theme: AKT), Cause: PP2A)"],
        ),
        ("The patients with allergic rhinitis (AR) had AR activation.", []),
    ],
)
def test_events(extractor, text, expected):
    assert outermost(extractor, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We cloned the IL-2 promoter.", ("Protein-Component", "IL-2", "promoter")),
        ("We cloned the p65 subunit of NF-kB.", ("Subunit-Complex", "p65", "NF-kB")),
        ("We cloned interleukin-2 (IL-2).", ("Equivalence", "interleukin-2", "IL-2")),
        ("We cloned STAT3, a member of the STAT family.", ("Member-Collection", "STAT3", "STAT")),
    ],
)
def test_relations(extractor, text, expected):
    [found] = extractor.extract([Document("d", text)])
    assert [(r.type, r.subject.text, r.object.text) for r in found.relations] == [expected]


def test_a_residue_belongs_to_the_substrate_and_not_to_its_kinase(extractor):
    [found] = extractor.extract([Document("d", "ATM phosphorylates p53 at Ser15.")])
    assert sorted((r.type, r.subject.text, r.object.text) for r in found.relations) == [
        ("Protein-Component", "p53", "Ser15"),
        ("Protein-Residue", "p53", "Ser15"),
    ]


def test_two_names_of_one_gene_give_one_event(extractor):
    assert len(outermost(extractor, "Interleukin-2 (IL-2) is expressed in T cells.")) == 1


@pytest.mark.parametrize("mode", ["scored", "paper"])
def test_every_result_names_a_rule_whose_nodes_it_maps(mode):
    extractor = Extractor(Settings(mode=mode))
    rules = {rule.id: rule for rule in extractor.rulebook.rules}
    [found] = extractor.extract([Document("d", " ".join(TEXTS))])
    results = [*found.events, *found.relations]
    assert found.events
    assert found.relations
    assert [len(r.matches[0].tokens) for r in results] == [
        len(rules[r.matches[0].rule].nodes) for r in results
    ]


def test_results_do_not_depend_on_the_batch(extractor):
    documents = [Document(str(i), text) for i, text in enumerate(TEXTS)]
    together, alone = extractor.extract(documents), [extractor.extract([d])[0] for d in documents]
    assert [replace(x, sentences=()) for x in together] == [replace(x, sentences=()) for x in alone]


def test_a_sentence_that_lists_200_genes_ends_with_a_warning(extractor):
    text = (
        "TP53 binds, induces and phosphorylates " + ", ".join(f"ZNF{n}" for n in range(200)) + "."
    )
    [found] = extractor.extract([Document("d", text)])
    assert any("sentence at character 0" in warning for warning in found.warnings)


def test_the_shipped_models_are_small_and_hold_no_pickle():
    files = [path for path in MODELS.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 40_000_000
    assert {path.suffix for path in files} <= {".npz", ".json", ".tsv", ".gz"}


def test_accuracy_on_ge11_devel_does_not_regress(corpus):
    assert evaluate(corpus("ge11") / "devel").total.f > 59
