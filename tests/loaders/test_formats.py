import json

import pytest

MEDLINE = """\
PMC - PMC1
PMID- 11
DP  - 2019 Winter
TI  - A title that names
      TP53 - and more.
AB  - First,
      
      AKT1- second.
LID - 10.1/x [doi]
MH  - *Neoplasms/genetics
PT  - Retracted Publication

TI  - This one lost its PMID.

PMID- 12
TI  - Notice.
ROF - J Invented. 2019. PMID: 11
"""  # noqa: W293


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_medline_whatever_its_name_and_line_ends(read, ending):
    reading = read("\ufeff" + MEDLINE.replace("\n", ending), "refs.ris")
    first, notice = reading.documents
    assert first.text == "A title that names TP53 - and more.\nFirst, AKT1- second."
    assert (first.id, first.year, first.doi, first.mesh) == ("11", 2019, "10.1/x", ("Neoplasms",))
    assert (first.retracted, notice.retracted, reading.articles[1].retracts) == (
        True,
        False,
        ("11",),
    )
    assert [problem[:31] for problem in reading.problems] == ["line 13: the record has no PMID"]


def test_ris_never_guesses_a_pmid(read):
    ris = (
        "TY  - JOUR\nT1  - One\nN2\xa0\xa0- Wrapped\nprose.\nC5  - 77\nER  - \n"
        "TY  - JOUR\nTI  - Two\nAB  - Text.\nAN  - 88\nC2  - PMC99\nER  -\n"
    )
    assert [(d.pmid, d.text) for d in read(ris).documents] == [
        ("77", "One\nWrapped prose."),
        (None, "Two\nText."),
    ]


@pytest.mark.parametrize(
    "table",
    [
        'ID;Title;ABSTRACT\r\n1;One;"A, b."\r\n2;Two;C.\r\n',
        "id\ttitle\tabstract\n\n1\tOne\tA, b.\n\t\t\n2\tTwo\tC.\n",
        '\ufeffMy papers,,\n\nabstract,id,title,\n"A, b.",1,One,\nC.,2,Two,\n',
        '{"ID": 1, "title": "One", "abstract": "A, b."}\n\n{"id": "2", "text": "Two\\nC."}',
        json.dumps(
            [{"id": 1, "title": "One", "text": "One\nA, b."}, {"id": 2, "text": "Two\nC."}],
            indent=1,
        ),
    ],
)
def test_a_table_reads_like_the_clean_one(read, table):
    clean = read('id,title,abstract\n1,One,"A, b."\n2,Two,C.\n', "clean.csv")
    assert clean.texts == ["One\nA, b.", "Two\nC."]
    assert [(d.id, d.text) for d in read(table).documents] == [
        (d.id, d.text) for d in clean.documents
    ]


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        (b"id,text\n1,a, b\n2,Good.\n", "line 2: the row has more cells"),
        (b'id,text\n1,"a" b\n2,Good.\n', "line 2: the row's quotation marks"),
        (b"id,text\n1,\n2,Good.\n", "line 2: the row has no title"),
        (b"id,text\n1,caf\xe9\n2,Good.\n", "line 2: the text is not UTF-8"),
        (b"pmid,text\n1.2E7,a\n2,Good.\n", "line 2: '1.2E7' is not a PMID"),
        (b'{"text": \n{"text": "Good."}', "line 1: the line is not JSON"),
        (b'{"text": 5}\n{"text": "Good."}', "line 1: 'text' is not a string"),
        (b'{"a":' * 150_000 + b'\n{"text": "Good."}', "line 1: the JSON is nested too deeply"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_row_is_named_and_the_rest_is_read(read, table, problem):
    reading = read(table)
    assert reading.texts == ["Good."]
    assert [found[: len(problem)] for found in reading.problems] == [problem]


def test_tab_separated_text_may_hold_bare_quotation_marks(read):
    assert read('id\ttext\n1\t"A" b.\n2\t"C.\n3\tD.\n').texts == ['"A" b.', '"C.', "D."]


def test_ids_without_a_pmid_are_stable_and_do_not_collide(read):
    first = read("id,text\n7,One.\n", "a/t.csv").only
    assert first.id == read("id,text\n7,One.\n", "moved/t.csv.gz").only.id
    others = read("id,text\n7,Two.\n").only, read("pmid,text\n7,One.\n").only
    assert len({first.id, *(other.id for other in others)}) == 3
    assert read("One.", "a/n.txt").only.id != read("Two.", "b/n.txt").only.id


@pytest.mark.parametrize(
    "text",
    [
        "Abstract\r\n\r\nIL-2 binds.  \r\n",
        '["Blue" genes, translated]. More.',
        "<i>TP53</i> is mutated in <5% of cases.",
        "We screened the\ntitle, abstract, and keywords.",
        "1. Introduction\nAs shown before (PMID: 123), it binds.",
    ],
)
def test_plain_text_is_untouched(read, text):
    assert read(text, "note.txt").only.text == text


def test_jats_takes_the_front_by_path_and_only_prose_from_the_body(read):
    document = read(
        '<article><front><article-meta><article-id pub-id-type="pmc">5</article-id>'
        "<title-group><article-title>Own <italic>title</italic></article-title></title-group>"
        '<abstract abstract-type="graphical"><p>Picture.</p></abstract>'
        "<abstract><p>Summary.</p></abstract></article-meta></front>"
        "<body><sec><title>Results</title><p>Before <table-wrap><p>cell</p></table-wrap>after.</p>"
        "<fig><caption><p>Legend.</p></caption></fig></sec></body>"
        "<back><ref-list><article-title>Cited</article-title></ref-list></back></article>"
    ).only
    assert (document.id, document.text) == ("PMC5", "Own title\nSummary.\nBefore after.")
    assert [section.label for section in document.sections] == ["title", "abstract", "Results"]


def test_pubtator_checks_each_span(read):
    reading = read(
        "5|t|On IL-2. \r\n5|a|TNF acts.\r\n5\t3\t7\tIL-2\tGene\t3558\r\n5\t9\t12\tTNF\tGene\r\n"
        "5\t8\t11\tTNF\tGene\t7124\r\n5\tno\toffsets\r\n5\tBind\t3558\t7124\r\n\r\n6|t|Bare.\r\n"
    )
    annotated, bare = reading.documents
    assert [(m.start, m.text, m.kind, m.given_link) for m in annotated.mentions] == [
        (3, "IL-2", "gene", "3558"),
        (9, "TNF", "gene", None),
    ]
    assert bare.mentions is None
    assert [problem[:6] for problem in reading.problems] == ["line 5", "line 6"]


def bioc_document(second_passage, offset):
    annotation = {"infons": {"type": "Gene"}, "text": "TNF"}
    annotation["locations"] = [{"offset": offset, "length": 3}]
    passages = [
        {"infons": {"type": "title"}, "offset": 0, "text": "NF-κB."},
        {"offset": second_passage, "text": "β and TNF.", "annotations": [annotation]},
    ]
    return {"id": "5", "passages": passages}


@pytest.mark.parametrize("offsets", [(7, 13), (8, 15)], ids=["characters", "bytes"])
@pytest.mark.parametrize(
    "wrap", [lambda d: d, lambda d: [d], lambda d: {"documents": [d]}, lambda d: {"PubTator3": [d]}]
)
def test_bioc_json_in_each_shape_and_unit(read, offsets, wrap):
    document = read(json.dumps(wrap(bioc_document(*offsets)))).only
    assert (document.id, document.title, document.text) == ("5", "NF-κB.", "NF-κB. β and TNF.")
    assert [(m.start, m.end, m.text) for m in document.mentions] == [(13, 16, "TNF")]


def test_bioc_span_that_matches_in_no_unit_is_reported(read):
    reading = read(json.dumps(bioc_document(7, 9)))
    assert reading.documents[0].mentions is None
    assert "'TNF' is not at its offsets" in reading.problems[0]


def test_standoff_is_read_once_whichever_of_its_files_is_named(read_paths, save):
    files = save("1.txt", "IL-2 and -4."), save("1.ann", "T1\tProtein 0 2;9 11\tIL -4\n")
    document = read_paths(*files).only
    assert [m.fragments for m in document.mentions] == [((0, 2), (9, 11))]
    assert (document.name, document.pmid, document.id[:2]) == ("1", None, "1#")


@pytest.mark.parametrize(
    ("content", "found"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04", "a ZIP archive"),
        ("IL-2".encode("utf-16"), "UTF-16"),
        (b"\x89PNG\r\n\x1a\n\0", "binary data"),
        (b"caf\xe9", "not UTF-8"),
        (b"<!DOCTYPE html><html><p>Error", "a web page"),
        (b"<?xml version='1.0'?><rss/>", "root <rss>"),
        (b'// exported\n{"text": "A."}', "a comment"),
        (b"[" * 1000, "nested deeper"),
        (b"PMID\n123\n456\n", "--pmids"),
        (b"PMID,Title,DOI\n123,A title,10.1/x\n", "--pmids"),
        (b"\n1. J Invented. 2020.\n\nA title.\n\nPMID: 123 \n", "--pmids"),
        (b" \n", "nothing in it"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_what_was_found(read, content, found):
    reading = read(content, "input.txt")
    assert reading.articles == []
    assert [found in problem for problem in reading.problems] == [True]


def test_a_table_without_a_text_column_is_refused(read):
    assert "no column named title, abstract or text" in read("a,b\n1,x\n", "t.csv").problems[0]


def test_a_folder_is_read_in_nlms_order_without_its_side_files(read_paths, save, tmp_path):
    names = ["b/pubmed25n1275.xml", "a/pubmed26n0001.xml", "c/pubmed26n0002.xml", "a/note.txt"]
    for name in (*names, "README.txt", ".git/config", "c/pubmed26n0002_stats.html"):
        save(name, name)
    assert read_paths(tmp_path).texts == names
