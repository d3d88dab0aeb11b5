"""What is guessed of a table without a schema, and the draft that `schema` writes of it."""

from pathlib import Path

import pytest

from onmt_graph.languages.english.headers import with_unit

MEANING = Path(__file__).parents[1] / "inputs" / "meaning"
EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("missing-marks", ["is NA", "31", "1850"], ["NaN", "NULL", "N/A", " -", "depth of NA"]),
        ("ph", ["pH of 6.8"], []),
        ("unit-capitals", ["3 kW", "9,000 mAh"], []),
        ("flags", ["no pool", "is open", "1 lift"], ["1 lifts"]),
        ("enum-codes", ["like-new", "out for delivery", "SKU_12_B"], []),
        ("timestamps", ["5 March 2024 at 14:30 UTC"], []),
        ("float-noise", ["19.99", "0.3"], ["19.98", "0.30"]),
        ("float-years", ["bedroom", "built in 1931"], [".0"]),
        ("articles", ["a UN agency", "an HDMI cable", "a Ugandan company"], []),
        ("plural-subjects", ["Boots are", "Sarre were born", "Bees eat nectar"], []),
        ("currency", ["400 SEK", "£4 million", "€12"], ["EUR"]),
        ("wide-brackets", ["85 m"], []),
        ("feet", ["85 ft long", "60 m long"], []),
    ],
)
def test_a_value_keeps_its_meaning(desk, name, said, unsaid):
    text = " ".join(desk.texts(MEANING / f"{name}.csv"))
    assert [words for words in said if words not in text] == [], text
    assert [words for words in unsaid if words in text] == [], text


@pytest.mark.parametrize("name", ["claims", "money", "signs", "times"])
def test_the_checker_knows_equal_values(desk, name):
    lines = desk.lines(MEANING / f"{name}.jsonl", None, "--checker", "values", command="verify")
    assert [line["ok"] for line in lines] == [line["id"].endswith(".right") for line in lines]


@pytest.mark.parametrize(
    ("header", "words", "unit", "scale"),
    [
        ("Body Mass (g)", "body mass", "g", 1),
        ("bill_length_mm", "bill length", "mm", 1),
        ("Running Time min", "running time", "min", 1),
        ("area in sq km", "area", "km²", 1),
        ("pressure [mbar]", "pressure", "mbar", 1),
        ("price_usd", "price", "USD", 1),
        ("Sales ($m)", "sales", "$", 10**6),
        ("Population (millions)", "population", "", 10**6),
        ("temp_c", "temp", "°C", 1),
        ("GDP ($ per capita)", "GDP per capita", "$", 1),
        # Each of these could mean something else.
        ("temp_min", "temp min", "", 1),
        ("price (min)", "price (min)", "", 1),
        ("revenue (m)", "revenue (m)", "", 1),
        ("sales_gb", "sales gb", "", 1),
        ("score_all", "score all", "", 1),
        ("efficiency_wh_km", "efficiency wh km", "", 1),
        ("cost per kg", "cost per kg", "", 1),
    ],
)
def test_only_a_sure_unit_leaves_its_header(header, words, unit, scale):
    assert with_unit(header) == (words, unit, scale)


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("x", ["-5", "+3"], ["-5", "3"]),
        ("x", ["1.234,5", "2,25"], ["1,234.5", "2.25"]),
        ("ratio", ["53.7330595482546", "0.123456789"], ["53.733", "0.123"]),
        ("ratio", ["0.377748610599", "2.081668e-7"], ["0.377748610599", "0.0000002081668"]),
        ("x", ["170.±25.", "3"], ["170 ± 25", "3"]),
        (
            "x",
            ["Do n't Go", "Brill Inc .", "a .22 rifle"],
            ["Don't Go", "Brill Inc.", "a .22 rifle"],
        ),
        ("x", ["Ada Quill Jr . Hall", "Open -- Singles"], ["Ada Quill Jr. Hall", "Open – Singles"]),
        ("latitude", ["53.7330595", "4.1234567"], ["53.7330595", "4.1234567"]),
        ("price", ["3.5", "1.01"], ["3.50", "1.01"]),
        ("x", ["007", "1200"], ["007", "1200"]),
        ("zip", ["10001", "90210"], ["10001", "90210"]),
        ("x", ["1999", "2004"], ["1999", "2004"]),
        ("price", ["1999", "2004"], ["1,999", "2,004"]),
        ("year", ["-600", "1958", "1836"], ["600 BC", "1958", "1836"]),
        ("x", ["13/04/2020", "03/04/2020"], ["13 April 2020", "3 April 2020"]),
        ("x", ["04/13/2020", "03/04/2020"], ["13 April 2020", "4 March 2020"]),
        ("x", ["05/04/2020", "03/04/2020"], ["05/04/2020", "03/04/2020"]),
        ("x", ["2020-04-05 00:00:00", "2020-04"], ["5 April 2020", "April 2020"]),
        ("x", ["12.5%", "-$40", "3 kg", "1.5 ± 0.1"], ["12.5%", "-$40.00", "3 kg", "1.5 ± 0.1"]),
        ("x (%)", ["0,45", "0,5"], ["0.45", "0.5"]),
        ("x", ["null", "N/a", "NONE", "3"], ["", "", "", "3"]),
        ("country", ["NA", "NO", "GB"], ["NA", "NO", "GB"]),
        ("symbol", ["Na", "K"], ["Na", "K"]),
        ("x", ["0", "1"], ["0", "1"]),
        ("num_pending", ["0", "0"], ["0", "0"]),
        ("score", ["tbd", "8.1"], ["", "8.1"]),
        ("Paid?", ["0", "1"], ["no", "yes"]),
        ("sizes", ["S, M, L", "XL"], ["S, M and L", "XL"]),
        ("notes", ["Basket, bell and lock", "New"], ["Basket, bell and lock", "New"]),
        ("town", ["Ithaca, New York", "Ashby"], ["Ithaca, New York", "Ashby"]),
        ("username", ["ida_marsh", "ada_quill"], ["ida_marsh", "ada_quill"]),
    ],
)
def test_a_column_is_typed_by_its_header_and_all_its_cells(desk, header, cells, expected):
    table = f"name,{header}\n" + "".join(f'Row {n},"{cell}"\n' for n, cell in enumerate(cells))
    assert desk.texts(table, f'sentences: ["{{{header}}}"]\nrest: omit') == expected


def test_sentences_in_a_row_start_differently(desk):
    schema = """kind: app
implies: thing
sentences:
  - "{subject} is an app."
  - {say: "It has {zq} maps.", rank: 2}
  - {say: "It has {wv} tides.", rank: 3}
  - {say: "Its mark is {yx}.", rank: 4}
"""
    assert desk.texts("name,zq,wv,yx\nTide Times,2,3,4\n", schema) == [
        "Tide Times is an app. It has 2 maps. The app has 3 tides. Its mark is 4."
    ]


def test_a_kind_does_not_change_the_values_in_the_users_sentences(desk):
    table = "title,director,genre,imdb rating,imdb votes\nNight Ferry,Ines Varga,Drama,7.1,1200\n"
    assert "from 1,200 votes" in desk.texts(table)[0]
    assert desk.texts(table, 'sentences: ["{imdb votes} votes"]\nrest: omit') == ["1,200 votes"]


def test_a_gross_of_zero_is_unknown(desk):
    table = "title,director,genre,worldwide gross\nNight Ferry,Ines Varga,Drama,0\n"
    assert desk.texts(table) == ["Night Ferry is a drama film directed by Ines Varga."]


def test_what_nothing_explains_is_listed_and_named(desk):
    [line] = desk.lines("name,harvey,F*G\nLake Orrin,0.18,1200\n")
    assert (line["text"], line["plain"]) == ("Lake Orrin – harvey: 0.18; F*G: 1200.", 2)
    assert "harvey, F*G; `onmt_graph schema " in desk.warnings


def test_a_table_without_a_subject_is_not_refused(desk):
    assert desk.texts("zq,wv,yx\n1,a,0.5\n,b,0.7\n") == [
        "zq: 1; wv: a; yx: 0.5.",
        "wv: b; yx: 0.7.",
    ]
    assert "no column names what a row is about" in desk.warnings


def test_a_month_is_not_taken_for_the_subject(desk):
    table = "rownames,birth_month,temperature\n1,May,37\n2,June,41\n"
    assert desk.texts(table)[0] == "birth_month: May; temperature: 37."


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("name,location\nAlder Flat,great\n", "Alder Flat – location: great."),
        ("name,city\nAlder Flat,state\n", "Alder Flat – city: state."),
        ('name,features\nAlder Flat,"3,4,17"\n', "Alder Flat – features: 3,4,17."),
        ("title,released\nSharp Tides,2018-07-08\n", "Sharp Tides was released"),
        ('name,population\nAshby,"13,515[14]"\n', "Ashby has a population of 13,515."),
        ("zq,album_title\n1,the Salt\n2,Ferry\n", "The Salt"),
        ("name,lock_id,zq\nAlder,1,2\nBirch,1,3\n", "Alder – zq: 2."),
        ("name,zq,price min\nArc Lamp,1,2\n", "Arc Lamp has a minimum price of 2."),
        ("name,zq\n,1\nAlder,2\n", "zq: 1."),
        ("title|zq|wv|xx\nSalt|1|2|3\n", "Salt – zq: 1; wv: 2; xx: 3."),
        ("hotel,zq\nAlder Inn,1\nAlder Inn,2\n", "Alder Inn"),
        ("name,day,zq\nArc Lamp,Sun,2\n", "Arc Lamp's day is Sun."),
        (
            'name,address,city\nAlder Inn,"4 Quay, 1017 MA Ulm",Ulm\n',
            "Alder Inn is at 4 Quay, 1017 MA Ulm.",
        ),
        ("name,phone\nListen,0.505\n", "Listen – phone: 0.505."),
        ("name,location,zq\nAlder Inn,14 Mill Lane,2\n", "Alder Inn is at 14 Mill Lane."),
        ("zq,fest_name,country\n1,reel days,Peru\n2,salt week,Chile\n", "Reel days"),
        ("zq,company,wv\n1,Brill Works,2\n2,Larch Press,3\n", "Brill Works"),
        ("name,zq,url\nAlder Flat,2,/flats/alder-4\n", "Alder Flat – zq: 2."),
        ("zq,stock_color\n1,Night Blue\n2,Moss\n", "zq: 1; stock_color: Night Blue."),
        (
            "shop_name,shop_zq,shop_wv,shop_mass_kg\nArc Lamp,1,2,3\n",
            "Arc Lamp has a mass of 3 kg.",
        ),
    ],
)
def test_a_header_is_not_taken_for_more_than_it_says(desk, table, expected):
    assert desk.texts(table)[0].startswith(expected)


def test_a_chosen_subject_and_columns_for_programs_are_told(desk):
    table = "rownames,zq,gadget,img\n1,4,Arc Lamp,a.png\n2,4,Oak Tray,https://x.test/b\n"
    lines = desk.lines(table)
    assert [line["text"] for line in lines] == ["Arc Lamp – zq: 4.", "Oak Tray – zq: 4."]
    assert lines[0]["left_out"] == [["Arc Lamp", "img", "a.png"]]
    assert 'called "gadget"' in desk.warnings


@pytest.mark.parametrize(
    "table",
    [*sorted(MEANING.glob("*.csv")), *sorted(EXAMPLES.rglob("*.csv"))],
    ids=lambda x: x.stem,
)
def test_a_draft_gives_the_texts_that_it_was_drawn_from(desk, table):
    status, draft = desk.run("schema", table)
    assert status == 0
    assert desk.texts(table, draft) == desk.texts(table)


def test_a_draft_survives_awkward_headers(desk):
    table = 'name,"a: b #c",{x},"no","say ""hi""",[y]\nArc Lamp,1,"line\none",3,4,5\n'
    assert desk.texts(table, desk.run("schema", table)[1]) == desk.texts(table)


def test_a_csv_file_with_bars_in_its_cells_is_a_table(desk):
    table = "movieId,title,genres\n1,Night Ferry,Drama|Comedy|War\n2,Salt Road,Comedy|Romance\n"
    assert desk.texts(table, 'sentences: ["{genres}"]\nrest: omit')[1] == "Comedy and Romance"


def test_keep_holds_for_the_first_column_too(desk):
    table = "season,name_of_club,zq\nS-2011,Ashby Town,4\nS-2011,Morden Rovers,5\n"
    assert desk.texts(table, None, "--keep", "name_of_club,zq")[0] == "Ashby Town – zq: 4."


def test_a_fraction_under_a_percent_header_gets_no_percent_sign(desk):
    assert desk.texts("name,zq percent\nOrla,0.45\n") == ["Orla – zq percent: 0.45."]


def test_a_column_called_subject_is_not_the_subject(desk):
    schema = 'sentences: ["{subject} teaches {Subject}."]'
    assert desk.texts("name,subject\nIda Marsh,Geography\n", schema) == [
        "Ida Marsh teaches Geography."
    ]
