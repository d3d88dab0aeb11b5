import csv
import gzip
import io
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from support import ROOT
from support.serving import chromium, serving

MARKUP = "</textarea><img src=x onerror=document.title='run'><script>document.title='run'</script>"
TABLE = "name,city,class,owner\nInn 9,Ulm,A,Bo Lind\nHut 7,Bonn,B,\n"
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), "--checker", "values") as found:
        yield found
    assert "Traceback" not in found.log.read_text()


@pytest.fixture(scope="module")
def browser():
    with chromium() as found:
        yield found


@pytest.fixture
def page(browser, server):
    """It must run without an error, and ask no other server for anything."""
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    page.on("request", lambda x: x.url.startswith((server.url, "data:")) or faults.append(x.url))
    page.goto(server.url)
    yield page
    assert page.title() == "onmt_graph"
    page.close()
    assert faults == []


def write(page, source):
    page.fill("#source", source)
    page.click("#write")
    expect(page.locator("#status")).to_contain_text("Wrote")


def marks(result):
    return result.locator("mark").all_inner_texts()


def drawing(result):
    source = result.locator("img").get_attribute("src")
    return ElementTree.fromstring(unquote(source.partition(",")[2]))


def downloaded(page):
    with page.expect_download() as download:
        page.click("#download")
    mark, text = (content := download.value.path().read_text(encoding="utf-8"))[0], content[1:]
    assert mark == "\ufeff"
    return list(csv.reader(io.StringIO(text)))


def test_write_edit_check_again_and_download(page):
    write(page, TABLE)
    first = page.locator("article").first
    assert marks(first) == ["said", "said", "plain"]
    assert first.locator("textarea").input_value().endswith("in Ulm. It is owned by Bo Lind.")

    first.locator("textarea").fill("Inn 9 is a luxury hotel in Rome. Bo Lind owns it.")
    assert [row[-1] for row in downloaded(page)] == ["ok", "", "yes"]
    first.locator("button").click()
    expect(first.locator(".verdict")).to_contain_text("Does not pass.")
    assert marks(first) == ["missing", "said", "said", "unsupported"]
    expect(first.locator("img")).to_have_attribute("src", re.compile("edge%20missing"))
    assert downloaded(page) == [
        ["name", "city", "class", "owner", "text", "ok"],
        ["Inn 9", "Ulm", "A", "Bo Lind", "Inn 9 is a luxury hotel in Rome. Bo Lind owns it.", "no"],
        ["Hut 7", "Bonn", "B", "", "Hut 7 is a budget hotel in Bonn.", "yes"],
    ]


def test_without_repair_a_fact_is_marked_missing(page):
    page.uncheck("#repair")
    write(page, "name,city,class,owner\n" + "Hut,Bonn,B,\n" * 11 + "Inn 9,Ulm,A,Bo Lind\n")
    assert marks(page.locator("article").last) == ["said", "said", "missing"]
    assert "graph 12: the text lacks Bo Lind" in page.locator("#warnings li").all_inner_texts()


def test_markup_and_formulas_stay_text(page):
    write(page, f"name\tcity\t<b>class</b>\n{MARKUP}\t=1+1\t<svg onload=alert(1)>\n")
    result = page.locator("article")
    assert result.locator("h2").inner_text() == f"1. {MARKUP}"
    assert MARKUP in result.locator("textarea").input_value()
    assert MARKUP in [each.text for each in drawing(result).iter()]
    assert page.locator("main :is(script, svg, b)").count() == 0
    assert page.locator("img").count() == 1
    assert downloaded(page)[1][:2] == [MARKUP, "'=1+1"]


def test_every_example_by_keyboard_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 640})
    for count in (2, 1, 1):
        page.focus("#source")
        for key in ("Tab", "ArrowDown", "Tab", "Tab", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("#status")).to_contain_text(f"Wrote {count} text")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for key in ("Tab", "Tab", "Tab", "Tab", "End", "!", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(".verdict")).to_have_text("Edited, and not checked yet.")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("Only its values were checked.")


def test_uploads_and_their_mistakes(page):
    def upload(name, content):
        page.set_input_files("#file", {"name": name, "mimeType": "", "buffer": content})

    upload("export.csv", TABLE.replace(",", ";").encode("utf-16"))
    expect(page.locator("#status")).to_contain_text("Wrote 2 texts")
    upload("own.csv", "name,city\n=A1,Łęczna\n =A2,-3 m\n".encode())
    expect(page.locator("h2").first).to_have_text("1. =A1")
    expect(page.locator("#status")).to_contain_text("Wrote 2 texts")
    _, first, second = downloaded(page)
    assert (first[:2], second[:2], first[2][:4]) == (["=A1", "Łęczna"], [" =A2", "-3 m"], "'=A1")
    upload("../<i>.csv", b"name,city\nInn,Ulm\nHut,Bonn,B\n")
    expect(page.locator("#error")).to_contain_text("<i>.csv:3: the row has 3 cells")
    assert page.locator("article").count() == 0
    upload("packed.csv.gz", gzip.compress(b"name,city\n" + b"a,b\n" * 3_000_000))
    expect(page.locator("#error")).to_contain_text("packed.csv.gz: unpacked, it has more than")
    page.set_input_files("#file", ROOT / "tests/inputs/own-data/book.xlsx")
    expect(page.locator("#status")).to_contain_text("Wrote")
    page.set_input_files("#file", ROOT / "tests/inputs/reentrant.amr")
    expect(page.locator(".verdict")).to_contain_text("Not checked: it is a dependency tree or an")
