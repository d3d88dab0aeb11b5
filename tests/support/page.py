"""The server's page in a real browser, as its user works it."""

import csv
import io
from contextlib import contextmanager

from playwright.sync_api import expect

expect.set_options(timeout=60_000)


@contextmanager
def opened(browser, server):
    """It must run without an error, and ask no other server for anything."""
    page, faults = browser.new_page(viewport={"width": 1200, "height": 900}), []
    page.on("pageerror", faults.append)
    own = server.url, "data:", "blob:"
    page.on("request", lambda x: x.url.startswith(own) or faults.append(x.url))
    page.goto(server.url)
    yield page
    assert page.title() == "onmt_graph"
    page.close()
    assert faults == []


def paste(page, source):
    if not page.locator("#source").is_visible():
        page.get_by_text("1. Your data").click()
    page.fill("#source", source)
    page.click("#write")


def upload(page, name, content, control="#file"):
    page.set_input_files(control, {"name": name, "mimeType": "", "buffer": content})


def has_texts(page, *texts):
    expect(page.locator("article .text")).to_have_text(list(texts))


def has_status(page, status):
    expect(page.locator("#status")).to_contain_text(status)


def column(page, name):
    found = page.locator(".column", has=page.get_by_text(name, exact=True))
    if not found.evaluate("x => x.open"):
        found.locator("summary").click()
    return found


def edit(row, text):
    row.get_by_role("button", name="Edit this text").click()
    row.get_by_label("This row's text").fill(text)


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_bytes()


def downloaded_rows(page):
    return list(csv.reader(io.StringIO(downloaded(page, "Download as CSV").decode("utf-8-sig"))))
