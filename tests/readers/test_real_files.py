"""Files as people have them, each with its right result."""

import pytest

from onmt_graph.errors import InputError
from onmt_graph.graph import fact_lines
from onmt_graph.readers import read_graphs
from onmt_graph.readers.options import ReadOptions
from support import INPUTS


def shown(name, format=None, **options):
    """Each graph as `FACT; FACT = TEXT = TEXT`."""
    [path] = INPUTS.glob(f"*/{name}")
    graphs = read_graphs(path, format, ReadOptions(**options))
    return [" = ".join(["; ".join(fact_lines(graph)), *graph.texts]) for graph in graphs]


RIGHT = {
    "ref-and-text.csv": [
        "Kettle | ref | KT-200; Kettle | price | 19.99 = The Kettle (KT-200) costs 19.99."
    ],
    "reference-col.csv": [
        "Kettle | reference | KT-200; Kettle | price | 19.99; Kettle | colour | red",
        "Toaster | reference | TS-9; Toaster | price | 24.50; Toaster | colour | blue",
    ],
    "books-subject.csv": [
        "Old Roads | author | Ada Quill; Old Roads | subject | History; Old Roads | year | 2015"
        " = Old Roads is a history book by Ada Quill."
    ],
    "staff-title.csv": [
        "Ada Quill | title | Engineer; Ada Quill | office | Ashby; Ada Quill | since | 2015"
        " = Ada Quill is an engineer in Ashby."
    ],
    "flights.csv": [
        "BA117 | from | London; BA117 | to | New York; BA117 | label | economy; BA117 | price | 420"
        " = BA117 flies from London to New York for 420."
    ],
    "ditto.tsv": [f"{x} Bridge | town | Ashby = {x} is in Ashby." for x in "ABC"],
    "markdown.md": ["A Bridge | river | Ember = A Bridge crosses the Ember."],
    "dup-id-wide.csv": [
        f"{x} Bridge | river | {y} = {x} Bridge crosses the {y}."
        for x, y in (("A", "Ember"), ("B", "Wey"), ("C", "Mole"))
    ],
    "row-id.csv": ["A | crosses | Ember; A | town | Ashby = A crosses the Ember in Ashby."],
    "pandas.csv": ["A Bridge | river | Ember = A Bridge crosses the Ember."],
    "numbered-lines.txt": ["A | crosses | Ember", "B | crosses | Wey"],
    "text-first.txt": [
        f"{x} | crosses | {y} = {x} crosses the {y}."
        for x, y in (("A", "Ember"), ("B", "Wey"), ("C", "Mole"))
    ],
    "book.xlsx": ["Linden Bridge | river | Ember = Linden Bridge crosses the Ember."],
    "records.json": ["Trail Runner 2 | brand | Fellmark = Fellmark makes the Trail Runner 2."],
    "url.ttl": [
        "Ada | homepage | https://ada.example.org/about/index.html; "
        "Ada | mbox | mailto:ada@example.org; Ada | doi | https://doi.org/10.1000/xyz_123; "
        "Ada | n | 1e-5; Ada | n | +3; Ada | n | 1.50"
    ],
    "untagged-lex.xml": ["Ashby | country | Wales = Ashby is in Wales."],
    "mul-label.ttl": ["Ada Quill | birthPlace | Ashby"],
    "wikibase.ttl": ["Linden Bridge | crosses | Ember"],
    "wikibase.json": ["Linden Bridge | P528 | LB-09"],
    "nested-text.jsonld": [
        "Ashby Kettle | color | red; Ashby Kettle | review | review; review | author | Bo; "
        "review | description | Mine leaked after a week. = The Ashby Kettle is red."
    ],
    "same-label.ttl": ["Ashby | partOf | Ashby"],
    "iri-space.jsonld": ["Linden Bridge | opened | 1909; Linden Bridge | crosses | River Ember"],
    "iri-space.nt": ["Linden Bridge | town | Ashby", 'Ada "Ace" Quill | job | pilot'],
    "version.jsonld": ["Linden Bridge | length | 12.50"],
    "rdf-xml.rdf": ["Linden Bridge | town | Ashby"],
    "graphs.trig": ["Linden Bridge | crosses | Ember; Ember | town | Ashby"],
    "sparql-table.csv": ["Linden Bridge | river | Ember", "Mill Viaduct | river | Tarn"],
    "sparql-table.tsv": ["Linden Bridge | town | Ashby"],
    "sparql-table.json": ["Linden Bridge | opened | 1909"],
    "attribute-list.csv": [
        "The Heron | food | Greek; The Heron | area | old town = The Heron serves Greek food in "
        "the old town. = In the old town, The Heron has Greek food."
    ],
    "joined-triples.txt": [
        "Linden_Bridge | crosses | Ember; Linden_Bridge | town | Ashby",
        "Mill_Viaduct | opened | 1909; Mill_Viaduct | town | Tarn",
    ],
    "gem-dart.jsonl": [
        "Linden Bridge | TOWN | Ashby = Linden Bridge is in Ashby. = Ashby has Linden Bridge."
    ],
    "gem-webnlg.jsonl": ["Linden Bridge | crosses | Ember = Linden Bridge crosses the Ember."],
    "keyed-triples.jsonl": ["Linden Bridge | town | Ashby = Linden Bridge is in Ashby."],
    "wrong-format.json": ["Linden Bridge | crosses | Ember = Linden Bridge crosses the Ember ."],
    "conll-x.conll": ["latro | SBJ | canis = canis latrat"],
    "conll-plus.conllup": ["bark | nsubj | dog = Dogs bark"],
    "conll-2009.conll": ["bark | SBJ | dog = Dogs bark"],
    "amr-reentrancy.amr": [
        "want | ARG0 | cat; want | ARG1 | sleep; sleep | ARG0 | cat = The cat wants to sleep."
    ],
    "amr-prose.txt": ["sleep | ARG0 | cat = The cat sleeps .", "bark | ARG0 | dog = Dogs bark ."],
    "title-only.json": ["Sparse Attention for Bridge Inspection ."],
    "stray-file": ["Linden Bridge | town | Ashby = Linden Bridge is in Ashby."],
}
WARNINGS = {
    "ditto.tsv": "a ditto mark is read as the cell above it: line 3, 4",
    "row-id.csv": "rows with the same text make one graph",
    "untagged-lex.xml": "left out 1 text",
    "wikibase.json": "has no label for P528",
    "amr-prose.txt": "passed over the heading",
    "stray-file": "passed over 1 file of another format",
}


@pytest.mark.parametrize("name", RIGHT)
def test_its_graphs_and_warnings(name, caplog):
    assert shown(name) == RIGHT[name]
    assert WARNINGS[name] in caplog.text if name in WARNINGS else not caplog.text


def test_what_the_facts_alone_do_not_show(caplog):
    [graph] = read_graphs(INPUTS / "reported/same-label.ttl")
    assert (len(graph.nodes), graph.edges) == (2, ((0, "partOf", 1),))
    assert [x.id for x in read_graphs(INPUTS / "own-data/numbered-lines.txt")] == ["1", "2"]
    assert [x.id for x in read_graphs(INPUTS / "reported/amr-prose.txt")] == ["tale.1", "tale.2"]
    assert shown("untagged-lex.xml", lang="cy")[0].endswith("Wales = Mae Ashby yng Nghymru.")
    assert shown("untagged-lex.xml", lang="en") == RIGHT["untagged-lex.xml"]
    assert shown("no-lemma.conll")[0].endswith("= Dogs bark loudly")
    assert shown("title-only.json", "agenda") == RIGHT["title-only.json"]
    assert len(shown("agenda-types.json")) == 2
    assert "agenda-types.json:14: its types are not one for each entity" in caplog.text


@pytest.mark.parametrize("name", ["a.xml", "a.owl", "a"])
def test_rdf_xml_under_any_name(tmp_path, name):
    (tmp_path / name).write_bytes((INPUTS / "reported/rdf-xml.rdf").read_bytes())
    assert [fact_lines(x) for x in read_graphs(tmp_path / name)] == [RIGHT["rdf-xml.rdf"]]


class TestChoosing:
    def test_columns_and_lists(self, caplog):
        found = shown("catalogue.csv", drop=["Stock,SKU", "description"], split=["colours"])
        assert found[0].startswith(
            "Trail Runner 2 | brand | Fellmark; Trail Runner 2 | price | 129.99; "
            "Trail Runner 2 | colours | red; Trail Runner 2 | colours | blue; "
        )
        assert found[0].endswith("waterproof | TRUE")
        assert "left out 6 facts, as chosen: sku, stock, description" in caplog.text

    def test_predicates_of_any_format(self):
        assert shown("graphs.trig", keep=["town"]) == ["Ember | town | Ashby"]
        assert shown("graphs.trig", drop=["town,crosses"]) == ["Linden Bridge"]

    def test_subjects_by_name_or_id(self, caplog):
        assert shown("graphs.trig", subjects=["ember"]) == ["Ember | town | Ashby"]
        assert shown("sparql-table.csv", subjects=["Q900000003"]) == ["Mill Viaduct | river | Tarn"]
        assert "left out 1 graph about other subjects" in caplog.text

    @pytest.mark.parametrize(
        ("options", "message"),
        [
            (
                {"drop": ["price,stok"]},
                "has no column or predicate stok to --drop; did you mean stock",
            ),
            ({"subjects": ["Boot"]}, "has no subject and no id Boot"),
            ({"sheet": "2"}, "--sheet is for workbooks"),
        ],
    )
    def test_a_name_that_is_not_there(self, options, message):
        with pytest.raises(InputError, match=message):
            shown("catalogue.csv", **options)

    def test_a_models_habits_hold_where_they_fit(self):
        remembered = {"drop": ["stock", "price"], "roles": {"subject": "office"}}
        assert shown("staff-title.csv", remembered=remembered)[0].startswith(
            "Ashby | employee | Ada"
        )
        assert shown("ref-and-text.csv", remembered=remembered)[0].startswith(
            "Kettle | ref | KT-200 ="
        )
