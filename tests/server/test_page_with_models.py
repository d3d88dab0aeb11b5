"""The page of a server that has a trained model, or a language model."""

from playwright.sync_api import expect

from support import ROOT
from support.endpoint import endpoint
from support.page import has_status, has_texts, opened, paste
from support.serving import serving


def add_sentence(page, text):
    page.click("#add-sentence")
    page.get_by_label("Sentence", exact=True).last.fill(text)


def test_an_edited_sentence_asks_no_model(browser, tmp_path):
    with (
        endpoint() as llm,
        serving(tmp_path, *llm.flags, "--checker", "values", model=None) as server,
        opened(browser, server) as page,
    ):
        expect(page.locator("#input")).to_contain_text(f"sent to the language model at {llm.url}")
        paste(page, "name,town,maker\nArc Lamp,Ashby,Holt\n")
        has_texts(page, "Arc Lamp has the maker Holt and the town Ashby.")
        add_sentence(page, "{name} comes from {town}.")
        has_texts(page, "Arc Lamp comes from Ashby. It is made by Holt.")
        assert len(llm.requests) == 1
        page.click("#write")
        has_texts(page, "Arc Lamp comes from Ashby. Arc Lamp has the maker Holt.")
        for path in (tmp_path / "cache").iterdir():
            path.unlink()
        page.get_by_label("Sentence", exact=True).fill("{town} is the home of {name}.")
        has_texts(page, "Ashby is the home of Arc Lamp. Arc Lamp has the maker Holt.")
        assert len(llm.requests) == 2


def test_what_a_trained_model_could_not_say_comes_first_and_a_tree_is_written(browser, tmp_path):
    with serving(tmp_path, "--checker", "values") as server, opened(browser, server) as page:
        paste(page, "name,city,class,owner\nHut 7,Bonn,B,\nInn 9,Ulm,A,Bo Lind\n")
        owned = "Inn 9 is a luxury hotel in Ulm. It is owned by Bo Lind."
        has_texts(page, owned, "Hut 7 is a budget hotel in Bonn.")
        expect(page.locator(".reasons").first).to_contain_text("and not by the model: owner")
        paste(page, "inn,city,class\nHut 7,Bonn,B\n")
        expect(page.locator("#guess")).to_be_visible()
        page.set_input_files("#file", ROOT / "tests/inputs/reentrant.amr")
        expect(page.locator(".verdict").first).to_have_text("Written, but it cannot be checked")
        has_status(page, "Wrote")
