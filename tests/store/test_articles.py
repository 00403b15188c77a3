from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kb.document import Entity, Link, Mention, Section
from kb.errors import DatabaseError
from kb.store.articles import (
    State,
    delete_articles,
    retract_articles,
    stored_states,
    write_articles,
)
from kb.store.documents import stored_documents
from kb.store.parses import parses_with
from kb.store.rows import article_rows
from kb.store.schema import FORMAT, open_graph, prepare
from kb.store.sentences import to_sentence
from tests.invented import PROVENANCE, Paper, literature, rows, says, snapshot, store


def edges(graph):
    return rows(
        graph,
        "MATCH (a:Entity)-[r]->(b:Entity) RETURN a.name, type(r), b.name, r.papers, r.negated, "
        "r.speculated, r.retracted ORDER BY a.name, type(r), b.name",
    )


def test_an_event_links_to_its_arguments_sentence_and_rule(graph):
    store(graph, says("1", "IL6", "+", "STAT3", year=2001))
    assert rows(
        graph,
        """MATCH (a:Article)-[:HAS_SENTENCE]->(s:Sentence)<-[:STATED_IN]-(e:Event),
             (e)-[:CAUSE]->(:Mention)-[:REFERS_TO]->(x:Gene),
             (e)-[:THEME]->(:Event)-[:THEME]->(:Mention)-[link:REFERS_TO]->(y:Gene),
             (e)-[m:MATCHED_BY]->(r:Rule)
           RETURN a.pmid, a.year, s.text, e.trigger, x.symbol, y.ncbi_gene, link.method,
             m.distance, m.parts, m.tokens, r.id""",
    ) == [
        (
            *("1", 2001, "IL6 induces STAT3 expression.", "induces", "IL6", "6774", "symbol"),
            *(3.5, [2.0, 1.5, 0.0], [1, 3], "r1"),
        )
    ]


def test_sentences_and_rules_are_subgraphs(graph):
    store(graph, says("1", "IL6", "+", "STAT3"))
    tokens = "MATCH (:Sentence)-[:HAS_TOKEN]->(a)-[d:DEP]->(b) RETURN a.label, d.label, b.text"
    assert sorted(rows(graph, tokens)) == [
        ("express", "compound", "STAT3"),
        ("induc", "nsubj", "IL6"),
        ("induc", "obj", "expression"),
    ]
    nodes = "MATCH (:Rule)-[:HAS_NODE]->(a)-[d:DEP]->(b) RETURN a.label, d.label, b.role"
    assert rows(graph, nodes) == [("induc", "obj", "Theme")]


def test_each_kind_of_evidence_is_counted_apart(graph):
    store(graph, *literature())
    assert edges(graph) == [
        ("IL2", "BINDS", "RELA", 1, 0, 0, 0),
        ("IL6", "ACTIVATES", "STAT3", 2, 1, 0, 1),
        ("IL6", "INHIBITS", "STAT3", 1, 0, 0, 0),
        ("JAK2", "PHOSPHORYLATES", "STAT3", 1, 0, 0, 0),
        ("RELA", "SUBUNIT_OF", "NFkappaB", 1, 0, 0, 0),
        ("SOCS3", "REGULATES", "STAT3", 1, 0, 0, 0),
        ("STAT3", "ACTIVATES", "SOCS3", 1, 0, 0, 0),
        ("STAT3", "MEMBER_OF", "STAT", 1, 0, 0, 0),
        ("TNF", "ACTIVATES", "IL6", 1, 0, 0, 0),
        ("TNF", "ACTIVATES", "RELA", 1, 0, 0, 0),
        ("zorbin", "REGULATES", "IL2", 1, 0, 0, 0),
    ]


def test_negated_speculated_and_retracted_evidence_makes_no_edge(graph):
    claim = ("IL6", "+", "STAT3")
    store(graph, says("1", *claim, negated=True), says("2", *claim, speculated=True))
    store(graph, says("3", *claim, retracted=True))
    assert edges(graph) == []
    store(graph, says("4", *claim))
    assert edges(graph) == [("IL6", "ACTIVATES", "STAT3", 1, 1, 1, 1)]
    retract_articles(graph, ["4", "unknown"])
    assert edges(graph) == []


def test_repeats_within_a_paper_raise_neither_papers_nor_confidence(graph):
    paper = Paper("1", "IL6 induces and raises and boosts STAT3.")
    for verb in ("induces", "raises", "boosts"):
        paper.event("+", verb, "STAT3", Cause="IL6", confidence=0.6)
    store(graph, paper)
    counts = "MATCH ()-[r:ACTIVATES]->() RETURN r.papers, r.statements, r.confidence"
    assert rows(graph, counts) == [(1, 3, 0.6)]


def test_opposite_effects_on_a_process_share_an_edge(graph):
    def paper(id, sign):
        paper = Paper(id, "SOCS3 alters phosphorylation of STAT3.")
        paper.event(
            sign,
            "alters",
            paper.event("Phosphorylation", "phosphorylation", "STAT3"),
            Cause="SOCS3",
        )
        return paper

    edge = "MATCH ()-[r:REGULATES]->() RETURN r.mechanism, r.direction, r.papers"
    store(graph, paper("1", "-"), paper("2", "+"))
    assert rows(graph, edge) == [("phosphorylation", "mixed", 2)]
    delete_articles(graph, ["2"])
    assert rows(graph, edge) == [("phosphorylation", "down", 1)]


def test_families_complexes_and_unlinked_names_are_no_genes(graph):
    store(graph, *literature())
    found = rows(graph, "MATCH (e:Entity) WHERE NOT e:Gene RETURN e.name, e:Family, e:Complex")
    assert sorted(found) == [
        ("NFkappaB", False, True),
        ("STAT", True, False),
        ("zorbin", False, False),
    ]


def test_a_site_and_a_relation_reach_the_same_residue(graph):
    store(graph, *literature())
    assert rows(
        graph,
        """MATCH (:Gene {symbol: 'STAT3'})<-[:RESIDUE_OF]-(r:Residue)
           MATCH (r)<-[:NAMES_RESIDUE]-(:Mention)<-[role:SITE|OBJECT]-()
           WITH r, type(role) AS role ORDER BY role
           RETURN r.name, collect(DISTINCT role) ORDER BY r.name""",
    ) == [("Ser727", ["OBJECT"]), ("Tyr705", ["OBJECT", "SITE"])]


def test_custom_types_and_roles_are_stored_as_text(graph):
    paper = Paper("1", "IL6 moves STAT3.")
    paper.event("Odd`}) type", "moves", "STAT3", **{"With `tool`": "IL6"})
    store(graph, paper)
    found = rows(graph, "MATCH (e:Event)-[a]->(:Mention) RETURN e.type, a.role ORDER BY a.position")
    assert found == [("Odd`}) type", "Theme"), ("Odd`}) type", "With `tool`")]


def test_writing_again_changes_nothing(graph):
    store(graph, *literature())
    before = snapshot(graph)
    store(graph, *literature())
    assert snapshot(graph) == before


def test_a_batch_that_fails_leaves_nothing(graph):
    store(graph, says("1", "IL6", "+", "STAT3"))
    before = snapshot(graph)
    unknown_rule = says("2", "TNF", "+", "IL2")
    match = replace(unknown_rule.events[1].matches[0], rule="not installed")
    unknown_rule.events[1] = replace(unknown_rule.events[1], matches=(match,))
    with pytest.raises(DatabaseError):
        store(graph, says("1", "IL6", "-", "STAT3"), unknown_rule)
    assert snapshot(graph) == before


STEPS = st.tuples(
    st.sampled_from(["write", "write", "write", "delete", "retract"]),
    st.dictionaries(st.sampled_from("abcd"), st.integers(0, len(literature()) - 1), min_size=1),
)


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(STEPS, min_size=3, max_size=6))
def test_any_history_equals_a_load_of_the_final_records(graph, history):
    rows(graph, "MATCH (n) DETACH DELETE n")
    store(graph)
    final = {}
    for action, batch in history:
        if action == "write":
            papers = {id: literature()[n].with_metadata(id=id) for id, n in batch.items()}
            store(graph, *papers.values())
            final |= papers
        elif action == "delete":
            assert delete_articles(graph, batch) == len(final.keys() & batch)
            final = {id: paper for id, paper in final.items() if id not in batch}
        else:
            retract_articles(graph, batch)
            for id in final.keys() & batch:
                final[id].with_metadata(retracted=True)
    lived = snapshot(graph)
    rows(graph, "MATCH (n) DETACH DELETE n")
    store(graph, *final.values())
    assert lived == snapshot(graph)


def test_writers_at_once_keep_the_counts_right(graph):
    store(graph)
    batches = [
        [article_rows(says(str(n % 6), "IL6", "+", "STAT3").extraction(), PROVENANCE)]
        for n in range(12)
    ]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda batch: write_articles(graph, batch), batches))
    assert edges(graph) == [("IL6", "ACTIVATES", "STAT3", 6, 0, 0, 0)]


def test_a_tombstone_is_remembered_until_the_article_returns(graph):
    store(graph, says("1", "IL6", "+", "STAT3"))
    deletion = replace(PROVENANCE, order=7)
    delete_articles(graph, [], {"1": deletion, "2": deletion})
    assert rows(graph, "MATCH (a:Article) RETURN a") == []
    store(graph, says("2", "IL6", "+", "STAT3"))
    assert stored_states(graph, ["1", "2", "3"]) == {
        "1": State(deletion, deleted=True, retracted=False),
        "2": State(PROVENANCE, deleted=False, retracted=False),
    }


def test_ids_longer_than_an_index_key_are_stored(graph):
    ids = ["遺" * 9000 + end for end in "ab"]
    papers = [says("1", "IL6", "+", "STAT3").with_metadata(id=id) for id in ids]
    link = Link(Entity("name:" + "x" * 9000, "x" * 9000, "gene"), "unlinked")
    papers[0].mentions["IL6"] = replace(papers[0].mentions["IL6"], links=(link,))
    papers[0].tokens[1] = papers[0].tokens[1]._replace(label="y" * 40000)
    store(graph, *papers)
    assert stored_states(graph, ids).keys() == set(ids)
    assert delete_articles(graph, ids) == 2


def test_a_users_own_data_is_left_alone(graph):
    rows(
        graph,
        """CREATE (a:Article {id: '1'})-[:HAS_SENTENCE]->(:Sentence), (:Article {id: '1'}),
             (:Entity:Gene {id: 'HGNC:6018'})-[:ACTIVATES]->(:Entity {id: 'HGNC:6018'}),
             (:Entity {id: 'HGNC:11364'}), (:Rule {id: 'r1'}), (:Event {id: '1.E0'})""",
    )
    theirs = snapshot(graph)
    store(graph, *literature())
    store(graph, *literature())
    retract_articles(graph, ["1"])
    delete_articles(graph, [paper.document.id for paper in literature()])
    rows(
        graph, "MATCH (n:(Evigraph&Rule)|EvigraphFormat|EvigraphRulebook|RuleNode) DETACH DELETE n"
    )
    assert snapshot(graph) == theirs


def test_a_users_links_to_our_nodes_survive_a_replacement(graph):
    store(graph, says("1", "IL6", "+", "STAT3"))
    rows(
        graph,
        "MATCH (a:Article), (g:Gene {symbol: 'IL6'}) CREATE (a)<-[:ABOUT]-(:Note)<-[:HAS]-(g)",
    )
    store(graph, says("1", "TNF", "+", "IL2"))
    assert rows(graph, "MATCH (a)<--(:Note)<--(g) RETURN a.id, g.symbol") == [("1", "IL6")]


def test_a_newer_format_is_refused_untouched(graph):
    store(graph, says("1", "IL6", "+", "STAT3"))
    rows(graph, "MATCH (f:EvigraphFormat) SET f.version = $newer", newer=FORMAT + 1)
    before = snapshot(graph)
    with pytest.raises(DatabaseError, match="Upgrade Evigraph"):
        prepare(graph)
    with pytest.raises(DatabaseError, match="Upgrade Evigraph"), open_graph():
        pass
    assert snapshot(graph) == before


def test_documents_and_parses_come_back_out(graph):
    given = Mention(0, 3, "IL6", "gene", "T1", "Protein", "3569", ((0, 1), (2, 3)))
    papers = [
        says("1", "IL6", "+", "STAT3", mentions=(given,), sections=(Section("TITLE", 0, 29),)),
        says("2", "IL6", "-", "STAT3", mentions=(), authors=("Ng A",), year=2001),
        says("3", "IL6", "-", "STAT3"),
    ]
    store(graph, *papers)
    assert stored_documents(graph, "1234") == [paper.document for paper in papers]
    (parsed,) = parses_with(graph, ["induc", "<gene>"])
    (row,) = graph.read("curation/sentences", keys=[parsed.key])
    article, sentence = row["article"], to_sentence(row["sentence"])
    (original,) = papers[0].extraction().sentences
    assert (article, sentence.parse, sentence.edges) == ("1", original.parse, original.edges)
    assert sentence.tokens == [token._replace(mention=None) for token in original.tokens]
    assert list(parses_with(graph, ['induc" OR "\\'])) == []


def test_the_revision_changes_with_a_write_and_not_with_a_read(graph):
    before = graph.revision()
    stored_states(graph, ["1"])
    assert graph.revision() == before
    store(graph, says("1", "IL6", "+", "STAT3"))
    assert graph.revision() != before
