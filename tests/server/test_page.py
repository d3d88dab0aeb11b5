"""The page of a server that has no model."""

import gzip
import io
import os
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import openpyxl
import pytest
from playwright.sync_api import expect

from support import ROOT
from support.page import (
    column,
    downloaded,
    downloaded_rows,
    edit,
    has_status,
    has_texts,
    opened,
    paste,
    upload,
)
from support.serving import serving

MARKUP = "</textarea><img src=x onerror=document.title='run'><script>document.title='run'</script>"
TABLE = "name,maker,zq\nArc Lamp,Holt Works,3\nOak Desk,Brill,\n"
LAMP, DESK = "Arc Lamp is made by Holt Works.", "Oak Desk is made by Brill."
LISTED = f"{LAMP} Other details – zq: 3."
MATCHES = "home team,away team,home score,away score,city\nAshby,Eskby,3,1,Ely\nUlm,Bonn,0,2,Ulm\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), "--checker", "values", model=None) as found:
        yield found
    assert "Traceback" not in found.log.read_text()


@pytest.fixture
def page(browser, server):
    with opened(browser, server) as found:
        yield found


def test_a_column_is_mended_and_the_wording_works_on_the_command_line(page, desk):
    paste(page, TABLE)
    has_texts(page, LISTED, DESK)
    expect(page.locator(".reasons").first).to_contain_text("until it has a title or a sentence: zq")
    zq = column(page, "zq")
    expect(zq.locator(".hint")).to_contain_text("not understood")
    for label, value in (("Title", "height"), ("Unit", "m")):
        zq.get_by_label(label).fill(value)
        zq.get_by_label(label).press("Enter")
        expect(page.locator("#rows")).to_contain_text("3 m" if label == "Unit" else "height")
    mended = page.locator(".text").all_inner_texts()
    wording = downloaded(page, "Download the wording")
    assert desk.texts(TABLE, wording.decode()) == mended

    zq.get_by_label("Leave it out").check()
    has_texts(page, LAMP, DESK)
    upload(page, "schema.yaml", wording, "#open-wording")
    has_texts(page, *mended)
    page.click("#undo")
    has_texts(page, LAMP, DESK)


def test_a_type_is_changed_and_a_cell_that_does_not_fit_spoils_only_its_row(page):
    paste(page, "name,zq\nArc Lamp,1\nOak Desk,0\nTin Mug,7\n")
    column(page, "zq").get_by_label("Type").select_option("boolean")
    has_texts(page, "", "Arc Lamp – zq: yes.", "Oak Desk – zq: no.")
    expect(page.locator("article").first).to_contain_text('Row 4: "7" in zq is no boolean')


def test_a_sentence_is_edited_once_for_every_row(page):
    paste(page, MATCHES)
    has_status(page, "Wrote 2 texts")
    column(page, "city").get_by_label("Leave it out").check()
    has_texts(page, "Ashby beat Eskby 3–1.", "Bonn beat Ulm 2–0.")
    page.click("#add-sentence")
    sentence = page.get_by_label("Sentence", exact=True).last
    sentence.fill("The hosts were {home taem}.")
    expect(page.locator("#wording-error")).to_contain_text("did you mean home team?")
    sentence.fill("The hosts were {home team}, of {city}.")
    expect(page.locator(".text").last).to_contain_text("The hosts were Ulm, of Ulm.")
    expect(page.locator("#wording-error")).to_be_empty()
    expect(sentence).to_be_focused()


def test_three_columns_without_a_name_get_a_choice_of_subject(page):
    paste(page, "maker,lamp,colour\nHolt,Arc One,red\nHolt,Arc Two,blue\n")
    expect(page.locator("#guess")).to_be_visible()
    page.get_by_label("Each row is about").select_option("maker")
    expect(page.locator("article h3")).to_have_text(["Row 2: Holt", "Row 3: Holt"])
    expect(page.locator("#guess")).to_be_hidden()


@pytest.mark.parametrize("lines", [1, 2])
def test_prose_is_no_table(page, lines):
    paste(page, "The bridge, which opened in 1909, is long and made of stone.\n" * lines)
    expect(page.locator("#error")).to_contain_text("This is running text, and no table.")


def test_an_edit_outlives_a_second_write_a_reload_and_an_example(page):
    paste(page, TABLE)
    edit(page.locator("article").first, "Holt Works makes Arc Lamp, with a zq of 3.")
    column(page, "maker").get_by_label("Said as").fill("comes from {}")
    page.click("#write")
    texts = "Holt Works makes Arc Lamp, with a zq of 3.", "Oak Desk comes from Brill."
    has_texts(page, *texts)
    has_status(page, "Wrote 2 texts")
    page.reload()
    has_texts(page, *texts)

    page.get_by_text("1. Your data").click()
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.select_option("#example", label="Bridges")
    expect(page.locator("#source")).to_have_value(TABLE)
    page.on("dialog", lambda dialog: dialog.accept())
    page.select_option("#example", label="Bridges")
    page.click("#write")
    expect(page.locator("#rows")).to_contain_text("Linden Bridge")
    paste(page, TABLE + "Tin Mug,Brill,\n")
    has_texts(page, *texts, "Tin Mug comes from Brill.")

    page.get_by_text("1. Your data").click()
    with page.expect_navigation():
        page.click("#forget")
    paste(page, TABLE)
    has_texts(page, LISTED, DESK)


def test_what_is_pasted_while_the_saved_work_loads_is_kept(page):
    paste(page, TABLE)
    has_status(page, "Wrote 2 texts")
    page.add_init_script("""indexedDB.open("onmt_graph").onsuccess = ({ target }) => {
        const store = target.result.transaction("work", "readwrite").objectStore("work");
        const keepBusy = () => window.isFree || (store.get(0).onsuccess = keepBusy);
        keepBusy();
    }""")
    page.reload()
    paste(page, MATCHES)
    page.evaluate("window.isFree = true")
    expect(page.locator(".text").last).to_contain_text("Bonn beat Ulm")
    expect(page.locator("#source")).to_have_value(MATCHES)


def test_a_file_that_changed_on_disk_is_asked_for_again(page, tmp_path):
    (path := tmp_path / "shop.csv").write_text(TABLE)
    page.set_input_files("#file", path)
    has_texts(page, LISTED, DESK)
    path.write_text(TABLE.replace("Brill", "Brill Mill"))
    os.utime(path, (0, 0))
    page.click("#write")
    expect(page.locator("#error")).to_have_text(
        re.compile("shop.csv has changed.* choose it again")
    )
    page.set_input_files("#file", path)
    has_texts(page, LISTED, "Oak Desk is made by Brill Mill.")


def test_a_bad_row_is_named_and_the_others_are_downloaded(page):
    good = b"".join(b"Lamp %d,Holt\n" % n for n in range(300))
    upload(page, "a.csv", b"name,maker\n" + good + b"Desk,Brill,3\n")
    has_status(page, "Wrote 300 texts")
    problem = page.locator("#problems").inner_text()
    assert "Row 302: the row has 3 cells" in problem
    assert not re.search(r"--|\.csv|graph", problem)
    assert downloaded_rows(page)[-1] == [
        "Lamp 299",
        "Holt",
        "Lamp 299 is made by Holt.",
        "yes",
        "0",
    ]


def test_a_download_is_as_typed_and_opens_again_with_its_texts(page):
    paste(page, "name,phone,zip\nCafé Łęczna,+44 20 7946 0018,01234\n")
    has_status(page, "Wrote 1 text")
    text = page.locator(".text").inner_text()
    expected = [["name", "phone", "zip", "text", "ok", "plain"]]
    expected += [["Café Łęczna", "+44 20 7946 0018", "01234", text, "yes", "0"]]
    files = {"csv": downloaded(page, "as CSV"), "xlsx": downloaded(page, "for Excel")}
    assert (files["csv"][:3], downloaded_rows(page)) == (b"\xef\xbb\xbf", expected)
    sheet = openpyxl.load_workbook(io.BytesIO(files["xlsx"])).active
    assert list(map(list, sheet.values)) == expected
    for suffix, content in files.items():
        upload(page, f"texts.{suffix}", content)
        expect(page.locator("#data-name")).to_have_text(f"texts.{suffix}")
        has_status(page, "Checked 1 text")
        has_texts(page, text)
        assert downloaded_rows(page) == expected


def test_a_tables_own_texts_are_checked_and_the_wrong_ones_come_first(page):
    rows = [
        "Arc Lamp,3,Arc Lamp is 3 m tall.",
        "Tin Mug,2,Tin Mug is here.",
        "Oak Desk,1,😀 Oak Desk is 7 m.",
    ]
    paste(page, "\n".join(["name,height (m),text", *rows]))
    has_status(page, "Checked 3 texts")
    expect(page.locator("article h3")).to_have_text(
        ["Row 3: Tin Mug", "Row 4: Oak Desk", "Row 2: Arc Lamp"]
    )
    expect(page.locator("article").first).to_contain_text("The text lacks height (m): 2.")
    page.check("#summaries")
    page.check("#doubtful")
    expect(page.locator("article mark")).to_have_text("7 m")
    expect(page.locator(".reasons li").first).to_have_text("“7 m”: the data has 1 m.")

    edit(page.locator("article"), "Oak Desk is 1 m tall.")
    assert downloaded_rows(page)[-1][-3:-1] == ["Oak Desk is 1 m tall.", ""]
    page.locator("article").get_by_role("button", name="Check my text").click()
    expect(page.locator(".verdict")).to_contain_text("Matches its row")


def test_a_thousand_rows_can_be_stopped_resumed_scrolled_and_filtered(page):
    held = []
    page.route(
        "**/page/rows",
        lambda route: held.append(route) if held else held.append(0) or route.continue_(),
    )
    upload(page, "a.csv", b"name,maker\n" + b"".join(b"Lamp %d,Holt\n" % n for n in range(1000)))
    expect(page.locator("#progress")).to_have_attribute("value", "250")
    page.click("#stop")
    has_status(page, "Wrote 250 of 1,000 texts.")
    page.unroute_all(behavior="ignoreErrors")
    page.route("**/page/rows", lambda route: route.abort())
    page.click("#write")
    expect(page.locator("#error")).to_contain_text("The server does not answer. Your work is kept")
    assert sum(bool(row[2]) for row in downloaded_rows(page)[1:]) == 250
    page.unroute_all()
    page.click("#write")
    has_status(page, "Wrote 1,000 texts.")
    expect(page.locator("article")).to_have_count(40)  # so that no step has a thousand to build
    page.mouse.wheel(0, 100_000)
    expect(page.locator("article").nth(79)).to_be_attached()
    page.fill("#find", "lamp 999")
    has_texts(page, "Lamp 999 is made by Holt.")


def test_markup_and_formulas_stay_text(page):
    paste(page, f"name\tcity\t<b>class</b>\n{MARKUP}\t=1+1\t<svg onload=alert(1)>\n")
    expect(page.locator("article h3")).to_have_text(f"Row 2: {MARKUP}")
    page.get_by_text("Its data").first.click()
    source = page.locator("img").get_attribute("src")
    assert MARKUP in [
        x.text for x in ElementTree.fromstring(unquote(source.partition(",")[2])).iter()
    ]
    assert page.locator("main :is(script, svg, img), main b b").count() == 1
    assert downloaded_rows(page)[1][:2] == [MARKUP, "'=1+1"]


@pytest.mark.parametrize("example", [1, 2, 3])
def test_every_example_by_keyboard_on_a_phone_with_named_controls(page, example):
    page.set_viewport_size({"width": 320, "height": 640})
    page.focus("#source")
    for key in ("Tab", *["ArrowDown"] * example, "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    has_status(page, "Wrote")
    page.get_by_role("button", name="Edit this text").first.press("Enter")
    for key in ("End", "!", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("article [role=status]")).to_contain_text("(your text)")
    page.evaluate("document.querySelectorAll('details').forEach(x => x.open = true)")
    cut = """[...document.querySelectorAll('main *:not(img, option)')]
        .filter(x => x.getBoundingClientRect().right > innerWidth).map(x => x.outerHTML)"""
    assert page.evaluate(cut) == []
    unnamed = r"(?m)^\s*- (?:button|textbox|combobox|checkbox|radio|searchbox)(?: \[|:|$)"
    assert not re.search(unnamed, page.locator("main").aria_snapshot())


def test_uploads_and_their_mistakes(page):
    upload(page, "export.csv", TABLE.replace(",", ";").encode("utf-16"))
    has_texts(page, LISTED, DESK)
    upload(page, "packed.csv.gz", gzip.compress(b"name,city\n" + b"a,b\n" * 3_000_000))
    expect(page.locator("#error")).to_contain_text("Unpacked, the file has more than")
    upload(page, "large.csv", b"name,city\n" + b"a,b\n" * 300_000)
    expect(page.locator("#error")).to_have_text("The file has more than 1,048,576 bytes.")
    upload(page, "empty.csv", b"name,city\n")
    expect(page.locator("#error")).to_have_text("There is no row below the header.")
    has_texts(page, LISTED, DESK)
    page.set_input_files("#file", ROOT / "tests/inputs/own-data/book.xlsx")
    expect(page.locator("#data-name")).to_have_text("book.xlsx")
