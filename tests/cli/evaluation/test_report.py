from xml.etree import ElementTree

import pytest

from onmt_graph.show.training_log import read_curves
from support.commands import error_of, succeeded
from support.serving import chromium
from support.toy import TEXTS, WITH_DEV

SCRIPT = (
    "</script><script>document.title='run'</script><img src=x onerror=\"document.title='run'\">"
)


@pytest.fixture(scope="module")
def browser():
    with chromium() as found:
        yield found


@pytest.fixture
def show(browser):
    """Opens a page, which must run without an error and ask for no other file."""
    page, faults = browser.new_page(offline=True), []
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request))

    def show(path):
        page.goto(path.as_uri())
        return page

    yield show
    page.close()
    assert faults == []


def report(project, *args):
    return project.run("onmt_graph", "report", "--refs", "train.jsonl", *args)


def test_the_browser_sorts_by_worst_marks_what_is_missing_and_finds(project, show):
    project.write("right.txt", TEXTS)
    project.write("wrong.txt", [*TEXTS[:21], "The hen feeds a Wolf.", "no", TEXTS[23]])
    succeeded(report(project, "right.txt", "wrong.txt"))
    page = show(project.folder / "report.html")
    assert page.locator("table").first.locator("td").all_inner_texts()[:2] == ["right", "100.00"]
    assert page.locator("article").count() == 20
    page.click("#more")
    assert page.locator("article").count() == 24
    assert not page.is_visible("#more")
    assert (
        page.evaluate("Promise.all([...document.images].map(i => i.decode())).then(a => a.length)")
        > 30
    )

    first = page.locator("article").first
    page.select_option("#system", "wrong")
    page.select_option("#order", "chrf")
    assert first.locator("h3").inner_text() == "23"
    assert first.locator(".missing").all_inner_texts() == ["missing: hen", "missing: fox"]
    page.select_option("#order", "invented")
    assert first.locator(".missing, .invented").all_inner_texts() == [
        "missing: dog",
        "invented: Wolf",
    ]
    page.fill("#find", "WOLF")
    assert page.inner_text("#count") == "1 of 24 graphs"


def test_markup_in_names_stays_text(project, show):
    graph = {"id": SCRIPT, "triples": [[SCRIPT, SCRIPT, "=1+1"]], "texts": [SCRIPT]}
    project.write("train.jsonl", [graph | {"meta": {"category": "<script>$\\x$"}}])
    project.write("hyp.txt", ["<script> & <b>"])
    succeeded(report(project, "--system", "<script>", "hyp.txt", "--plots", "plots"))
    page = show(project.folder / "report.html")
    assert page.title().startswith("train.jsonl")
    assert page.locator("script").count() == 2
    assert page.locator("td").first.inner_text() == "<script>"
    assert page.inner_text("article h3") == f"1: {SCRIPT}"
    assert page.inner_text("dd").startswith("<script> & <b>")
    assert page.locator(".missing").all_inner_texts() == [f"missing: {SCRIPT}", "missing: =1+1"]
    plot = ElementTree.parse(project.folder / "plots/bleu-by-category.svg").getroot()
    assert {"<script>", "<script>$\\x$"} <= set(plot.itertext())


def test_a_model_adds_its_attention(trained, project, show):
    project.write("hyp.txt", TEXTS)
    succeeded(report(project, "hyp.txt", "--model", trained.model))
    first = show(project.folder / "report.html").locator("article").first
    first.locator("summary").click()
    assert first.locator(".attention th").all_inner_texts()[:3] == ["The", "cat", "chases"]
    assert first.locator(".attention td:first-child").all_inner_texts() == ["", "cat", "dog"]


def test_plots_are_exported_with_the_curves_of_a_real_log(project):
    options = {"valid_steps": 10, "report_every": 5, "train_steps": 20}
    log = project.train(data=WITH_DEV, valid_metrics=["BLEU"], **options)
    project.write("train.log", [log])
    curves = read_curves(project.folder / "train.log")
    assert [step for step, _ in curves["training cross-entropy"]] == [5, 10, 15, 20]
    assert [step for step, _ in curves["validation BLEU"]] == [10, 20]

    project.write("hyp.txt", TEXTS)
    succeeded(report(project, "hyp.txt", "--log", "toy", "train.log", "--plots", "plots"))
    plots = {path.stem: ElementTree.parse(path) for path in (project.folder / "plots").iterdir()}
    assert {"bleu-by-diameter", "coverage-by-nodes", "length", "grid-1"} < set(plots)
    assert "toy" in plots["validation-bleu"].getroot().itertext()
    assert "is not a log" in error_of(report(project, "hyp.txt", "--log", "toy", "hyp.txt"))


def test_references_without_graphs_are_refused(project):
    project.write("hyp.txt", TEXTS)
    assert "needs a graph" in error_of(
        project.run("onmt_graph", "report", "hyp.txt", "--refs", "hyp.txt")
    )


def test_without_references_the_worst_text_is_first_and_its_faults_are_marked(project, show):
    project.write("t.csv", ["name,city,stars", "Inn 9,Ulm,3", "Hut 7,Bonn,4", "Hut 8,Kiel,2"])
    texts = [
        "Inn 9 is in Ulm and has 3 stars.",
        "Hut 7 is in Bonn. It has <b>5</b> stars.",
        "Hut 8, Kiel, 2",
    ]
    args = project.write("ours.txt", texts), "--graphs", "t.csv", "--checker", "values"
    succeeded(project.run("onmt_graph", "report", *args))
    page = show(project.folder / "report.html")
    assert page.locator("table").first.locator("td").last.inner_text() == "66.67"
    assert "BLEU" not in page.inner_text("body")
    first = page.locator("article").first
    assert (
        first.locator("dd")
        .inner_text()
        .startswith("Hut 7 is in Bonn. It has <b>5 [the data has 4]</b>")
    )
    assert first.locator(".unsaid").all_inner_texts() == ["not said: Hut 7 | stars | 4"]
    assert first.locator(".unsupported").all_inner_texts() == ["5"]
    cells = page.locator("#predicates td").all_inner_texts()
    assert cells == ["stars", "{subject} has {object} stars.", "3", "1"]
