"""Tables as people lay them out and as programs export them."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from onmt_graph.errors import InputError
from onmt_graph.graph import fact_lines
from onmt_graph.io.spreadsheets import csv_line
from onmt_graph.jobs.lines import COLUMNS, with_added
from onmt_graph.readers import read_as_table, read_graphs
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.conventions.cells import content_of
from support import INPUTS


def shown(path, **options):
    """Each graph as `S P O; S P O = TEXT`."""
    graphs = read_graphs(path, None, ReadOptions(**options))
    return [" = ".join(["; ".join(fact_lines(x)), *x.texts]).replace(" | ", " ") for x in graphs]


@pytest.fixture
def table(tmp_path):
    def table(content, name="t.csv", **options):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return shown(tmp_path / name, **options)

    return table


def in_every_container(folder, content):
    rows = list(csv.reader(io.StringIO(content)))
    (folder / "t.csv").write_text(content, encoding="utf-8")
    lines = [f"| {' | '.join(row)} |" for row in rows]
    lines.insert(1, "|---" * len(rows[0]) + "|")
    (folder / "t.md").write_text("\n".join(lines), encoding="utf-8")
    book = Workbook()
    for row in rows:
        book.active.append([cell or None for cell in row])
    book.save(folder / "t.xlsx")
    return [shown(folder / f"t.{suffix}") for suffix in ("csv", "md", "xlsx")]


LAST_GRAPHS = {
    "comment-line.csv": (
        2,
        "Cold Spring parish Farrow; Cold Spring depth 6; Cold Spring owner Farrow Council",
    ),
    "hash-header.tsv": (2, "Cor7 chromosome 11; Cor7 length 960"),
    "html-cells.csv": (2, "Felt Hat material wool felt; Felt Hat care brush only"),
    "json-in-cell.csv": (2, "Globe Lamp details colour brass; Globe Lamp details watts 25"),
    "list-cells.csv": (2, "Ash Pottery town Farrow"),
    "r-row-labels.csv": (2, "Crook Back height 12; Crook Back species yew"),
    "r-row-names.csv": (2, "Grey Sister height 24; Grey Sister species beech"),
    "r-short-header.tsv": (2, "Tamsin moons 11; Tamsin star Dorne"),
    "section-rows.csv": (3, "Rye Cob origin Denholt; Rye Cob price 3"),
    "shopify.csv": (
        2,
        "Oak Tray Vendor Grain Works; Oak Tray Variant SKU OT-1; Oak Tray Variant Price 45.00"
        " = A tray of solid oak.",
    ),
    "two-header-rows.csv": (
        2,
        "South Shop Sales 2022 280; South Shop Sales 2023 301; "
        "South Shop Staff 2022 4; South Shop Staff 2023 5",
    ),
    "units-row.csv": (2, "Heron length (m) 5.1; Heron weight (kg) 38"),
}


@pytest.mark.parametrize("name", LAST_GRAPHS)
def test_an_export(name):
    graphs = shown(INPUTS / "exports" / name)
    assert (len(graphs), graphs[-1]) == LAST_GRAPHS[name]


@pytest.mark.parametrize(
    ("content", "first"),
    [
        ("name,length,town\nunit,[m],\nA,4,Ulm", "A length (m) 4; A town Ulm"),
        ("name,speed,n\nboat,km/h,-\nA,4,5", "A speed (km/h) 4; A n 5"),
        ("name,depth,flow\ntext,metres,buckets\nA,4,5", "A depth (metres) 4; A flow (buckets) 5"),
        ("name,length\n,m\nA,about 4", "A length (m) about 4"),
        ("name,size\nCap,L\nBoot,42\nShoe,40", "Cap size L"),
        ("name,length,n\nA,NA,unknown\nB,4,5", "A length NA; A n unknown"),
        ("name,length,n\nA,long,few\nB,4,5", "A length long; A n few"),
        (",Sales,,Staff,\nname,2022,2023,2022,2023\nA,4,,,7", "A Sales 2022 4; A Staff 2023 7"),
        ("name,Sales,Sales\nname,Q1,Q2\nA,4,5", "A Sales Q1 4; A Sales Q2 5"),
        ("name,town,Size,\n,,min,max\n,,m,m\nA,Ulm,,5", "A town Ulm; A Size max (m) 5"),
        ("name,Home,,Work,\n,town,road,town,road\nA,Ulm,,,B1", "A Home town Ulm; A Work road B1"),
        (",Size,Size,Age\n,min,max,mean\nname,,,\nA,4,,7", "A Size min 4; A Age mean 7"),
        ("Who,,Facts\nname,town,n\nA,Ulm,4", "A town Ulm; A n 4"),
        ("Who,,,Facts\nwell,town,by,n\nA,Ulm,,4", "A town Ulm; A n 4"),
        ("code,name,tag,tag\n,A,x,y\n7,B,x,z", "A tag x; A tag y"),
        ("country,2018,2019,2020\nPeru,,4,5", "Peru 2019 4; Peru 2020 5"),
        (",name,town\n,A,Ulm", "A town Ulm"),
        (",well,town\n,A,Ulm", "A town Ulm"),
        (",well,town\n0,A,Ulm\n0,B,Ely", "A town Ulm"),
        ("Unnamed: 0,name,town\nx.1,A,Ulm", "A town Ulm"),
    ],
)
def test_a_header_in_any_container(tmp_path, content, first):
    assert [graphs[0] for graphs in in_every_container(tmp_path, content)] == [first] * 3


@pytest.mark.parametrize(
    ("content", "things"),
    [
        ("name,town,n\nOld,,\nA,Ulm,1\nB,Ely,2\nNew,,\nC,Ulm,3", "A B C"),
        ("name,town,n\nA,,\nB,Ely,2\nC,,\nD,Ulm,3", "A B C D"),
        ("name,town,n\nA,Ulm,1\nB,Ely,2\nTotal,,3", "A B"),
        ("name,n\nA,1.5\nB,2\nTotal,3.5", "A B"),
        ("name,n\nA,1\nB,2\nSubtotal,3\nC,4\nD,5\nSubtotal,9\nTotal,12", "A B C D"),
        ("name,town,n\nShell,London,1\nEni,Rome,2\nTotal,Paris,3", "Shell Eni Total"),
        ("name,n\nCap,5\nBoot,20\nOverall,39", "Cap Boot Overall"),
        ("name,n\nA,1\n# checked in May,\n#2,5", "A #2"),
        ("name,n\n,m\nA,1\nname,n\n,m\nB,2", "A B"),
    ],
)
def test_which_rows_are_things(tmp_path, content, things):
    for graphs in in_every_container(tmp_path, content):
        assert " ".join(graph.split()[0] for graph in graphs) == things


@pytest.mark.parametrize(
    "content",
    [
        "# Wells, in May, by hand, twice\nwell,town\nA,Ulm",
        "# Wells, by hand\n# May, June\nwell,town\nA,Ulm",
        "#saved by Ada,twice\nwell,town\nA,Ulm",
        pytest.param("# one; of; many\n" * 120 + "well,town\nA,Ulm", id="many comments"),
        "name,town\nA,Ulm\n\nSource: the archive\n* in May",
        "# name,town\nA,Ulm",
        "#,name,town\n1,A,Ulm\n",
        '"town","name"\n"1","Ulm","A"',
        "name\ttown\n1\tA\tUlm",
        "Here it is:\n```csv\nname,town\nA,Ulm\n```\nAnything else?",
        "name,town,\nA,Ulm\n",
    ],
)
def test_what_surrounds_a_header(table, content):
    assert table(content) == ["A town Ulm"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("short-row.csv", ":3: the row has 5 cells, but the header has 6"),
        ("cut-off.csv", ":3: the row has 5 cells, but the header has 6"),
        ("stray-quote.csv", ":2: a quotation mark is misplaced: it joins the rows up to line 4"),
        ("one-bad-byte.csv", ":4: byte 0x92 is not text in UTF-8"),
    ],
)
def test_a_damaged_file_is_refused_with_its_line(name, message):
    with pytest.raises(InputError, match=message):
        shown(INPUTS / "mishaps" / name)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.md", "|name|a|b|\n|-|-|-|\n|A|1|\n", ":3: the row has 2 cells"),
        (
            "t.md",
            "|name|a|\n|-|-|\n|A|1|\n\n|name|a|\n|-|-|-|\n|B|2|",
            ":5: the header and the dashes",
        ),
        ("t.csv", "item,itemLabel,n\nhttp://x.org/Q1,7", ":2: the row has 2 cells"),
        ("t.tsv", "name\ta\tb\nA\t1\t2\nB", ":3: the row has 1 cell,"),
        ("t.tsv", "moons\tstar\nVerro\t3\tAlkess", ":2: the row has 3 cells"),
        ("t.csv", "name,town\nA,Marlow, Ohio\nB,Ely, Cambs", ":2: the row has 3 cells"),
        ("t.csv", 'name;size\nA;"5\nB;6"\nC;7', ":2: a quotation mark is misplaced"),
        ("t.csv", 'name, a, b\nA, "x, y\nB, z", w', ":2: a quotation mark is misplaced"),
        ("t.tsv", '"name"\t"a"\n"A"\t"5\\" x"', ":2: a quotation mark is misplaced"),
        ("t.csv", 'mr,ref\n"name[A], a[b]",A.\n"name[B], a[b]"', ":3: the row has 1 cell,"),
    ],
)
def test_a_row_that_does_not_fit(table, name, content, message):
    with pytest.raises(InputError, match=message):
        table(content, name)


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("name,a,b\nOld,,\nA,1,2\nB,3,4\nNew,,\nC,5,6", "passed over rows of headings: line 2, 5"),
        ("name,a\nOld,\nA,1\nB,3\nNew,\nC,5", "as a thing, not a heading: line 2, 5"),
        ("name,a,b\nOld,,\nA,1,2", "as a thing, not a heading: line 2"),
        ("name,a\nboat,kg\nA,1", 't.csv:2: the row of "boat" is read as the units'),
        ("name,text,ok\nA,One.,yes", '"ok", is taken for a verdict'),
    ],
)
def test_a_guess_is_named(table, caplog, content, warning):
    table(content)
    assert warning in caplog.text


def test_a_short_row_can_be_skipped(table):
    assert table("name,a,b\nA,1\nB,,2", problems=(problems := [])) == ["B b 2"]
    assert len(problems) == 1


@pytest.mark.parametrize(
    "value", ["Its sign:\n```\nNo carts\n```\nin white", "1 High St\nAshby, Kent", "a,b\n1,2"]
)
def test_a_cell_of_several_lines_stays_whole(tmp_path, value):
    (tmp_path / "t.csv").write_text(f'```\nname,note\nA,"{value}"\n```\n')
    assert [graph.nodes[1].text for graph in read_graphs(tmp_path / "t.csv")] == [value]


def test_a_variant_keeps_its_own_values(table):
    assert (
        "Wool Scarf Colour Red; Red Variant SKU WS-2; Red Variant Price 32.00"
        in (shown(INPUTS / "exports/shopify.csv")[0])
    )
    header = "Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Price,Image Src"
    rows = "cap,Cap,Colour,Red,Size,S,5,a.png\ncap,,,Red,,L,6,b.png\ncap,,,,,,,c.png"
    [graph] = table(f"{header}\n{rows}")
    assert set(graph.split("; ")) == {
        *(f"Cap Image Src {x}.png" for x in "abc"),
        *("Cap variant Red / S", "Red / S Colour Red", "Red / S Size S", "Red / S Price 5"),
        *("Cap variant Red / L", "Red / L Colour Red", "Red / L Size L", "Red / L Price 6"),
    }


def test_other_handles_names_and_values_are_facts(table):
    assert table("handle,name,Fund Name,Fund Value\nada,A,Oak,5") == [
        "A handle ada; A Fund Name Oak; A Fund Value 5"
    ]


@pytest.mark.parametrize(
    ("cell", "content"),
    [
        ("['blue', \"o'clock\", None, 1.10]", ["blue", "o'clock", None, "1.10"]),
        ("['blue' 'white']", ["blue", "white"]),
        ("{'new': True, 'size': {'width': 3}}", {"new": True, "size": {"width": "3"}}),
        ("<b>linen</b> &amp; cot<i>ton</i>", "linen & cotton"),
        ("<ul><li>wash</li><li>dry flat</li></ul>", ["wash", "dry flat"]),
        ("<p>Wash.</p><p>dry<br>iron</p>", "Wash. dry; iron"),
        ("<b>< 2 kg</b>", "< 2 kg"),
        ("<del>12</del> 10<sup>3</sup><style>p {}</style>", "10³"),
        ("<p>&nbsp;</p>", ""),
        *((x, x) for x in ("[sic]", "{a}", "[007]", '["\\ud800"]', "< 2 kg", "a<b and c>d")),
        *((x, x) for x in ("<b>", "AT&T;", "https://x.org/?a=1&copy=2", "</a><![x]>")),
    ],
)
def test_what_a_cell_holds(cell, content):
    assert content_of(cell) == content


@given(st.lists(st.text("ab '\"\\é,[😀").map(str.strip)), st.sampled_from([repr, json.dumps]))
def test_any_list_comes_back(items, spell):
    assert content_of(spell(items)) == items


def test_cells_are_read_alike_in_any_container(tmp_path, table):
    content = "name,tags,text\n<b>A</b>,\"['x', 'y']\",\"['One.', 'Two.']\""
    expected = ["A tags x; A tags y = One. = Two."]
    assert in_every_container(tmp_path, content) == [expected] * 3
    assert table(json.dumps(list(csv.DictReader(io.StringIO(content)))), "t.json") == expected
    assert read_as_table(tmp_path / "t.csv", None, ReadOptions()).rows[0][0][0] == "<b>A</b>"


def test_objects_in_a_cell_give_the_facts_that_they_give_in_a_json_file(table):
    menu = [{"dish": "soup", "price": 7}, {"dish": "tart", "price": 4}]
    [graph] = table(f'name,menu\nA,"{menu}"')
    assert [graph] == table(json.dumps([{"name": "A", "menu": menu}]), "t.json")
    assert "soup price 7" in graph


def test_a_column_of_objects_is_chosen_by_its_header(table):
    content = 'name,town,size\nA,Ulm,"{""width"": 3}"'
    assert table(content, drop=["size"]) == ["A town Ulm"]
    assert table(content, keep=["size width"]) == ["A size width 3"]
    with pytest.raises(InputError, match="size to --keep"):
        table(content, keep=["size"])


ADDED = {"text": "A is in Ulm.", "missing": "Ulm", "ok": "no", "plain": "1"}


@pytest.mark.parametrize("added", ["text", "text missing", "text ok", "text ok plain", "all"])
@pytest.mark.parametrize(
    ("header", "row", "graph"),
    [
        ("name,town", "A,Ulm", "A town Ulm = A is in Ulm."),
        ("name,ok,missing,town", "A,yes,2,Ulm", "A ok yes; A missing 2; A town Ulm = A is in Ulm."),
        ("name,town,text", "A,Ulm,Ours.", "A town Ulm = Ours."),
        ("name,town,text", "A,Ulm,", "A town Ulm = A is in Ulm."),
        ("s,p,o", "A,town,Ulm", "A town Ulm = A is in Ulm."),
    ],
)
def test_the_columns_that_generate_adds_are_no_facts(table, header, row, graph, added):
    names = list(COLUMNS) if added == "all" else added.split()
    rows = with_added(header.split(","), names), row.split(",") + [ADDED[x] for x in names]
    lines = map(csv_line, rows)
    assert table("\n".join(lines)) == [graph]


@pytest.mark.parametrize(
    ("content", "graph"),
    [
        ("name,ok,plain\nA,yes,0", "A ok yes; A plain 0"),
        ("name,text,ok\nA,One.,mostly", "A ok mostly = One."),
        ("name,text,ok,by\nA,One.,yes,Bo", "A ok yes; A by Bo = One."),
        ("name,text,missing\nA,One.,two bolts", "A missing two bolts = One."),
        ("name,level,text,ok,plain,by\nA,'-3 m,One.,yes,0,Bo", "A level -3 m; A by Bo = One."),
    ],
)
def test_a_users_own_columns_are_facts(table, content, graph):
    assert table(content) == [graph]
