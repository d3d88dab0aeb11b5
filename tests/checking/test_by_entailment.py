"""The default model, on model-written texts."""

import json
import re

import pytest

from onmt_graph.api import Verbaliser, verify
from onmt_graph.graph import Graph, read_corpus
from onmt_graph.io.text import read_lines
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.models.checkers import load_checker
from support import INPUTS, ROOT
from support.entailment import from_hub

DRUG = [("Zorvatin", "manufacturer", "Helix"), ("Zorvatin", "treats", "migraine")]
TOWN = [("Linden Bridge", "town", "New York")]
COUPLE = [("Jon Berg", "spouse", "Lena Berg")]
MATCH = [("FC Ardo", "defeated", "Tisk United")]
MOTTO = " ".join(f"word{number}" for number in range(900))


def check(texts, graphs, book=None):
    return from_hub(load_checker, "entailment", book or PhraseBook())(texts, graphs)


def test_the_claims_as_written_and_as_lower_cased_tokens():
    graphs = list(read_corpus(ROOT / "tests/inputs/claims.jsonl"))
    texts = list(read_lines(ROOT / "tests/inputs/claims.txt"))
    tokenised = [re.sub(r"([.,])( |$)", r" \1\2", text.lower()) for text in texts]
    for version in (texts, tokenised):
        verdicts = check(version, graphs)
        pairs = zip(graphs, verdicts, strict=True)
        assert [
            graph.id for graph, found in pairs if found.ok != graph.id.startswith("right")
        ] == []
        assert [each.checker for each in verdicts] == ["entailment"] * 35 + ["values"] * 3


def test_relations_roles_and_additions():
    cases = [
        (DRUG, "Zorvatin, made by Helix, is a treatment for migraine.", True),
        (DRUG, "Zorvatin, made by Helix, causes migraine.", False),
        (DRUG, "Zorvatin, made by Helix, may be a treatment for migraine.", False),
        (DRUG, "Zorvatin, made by Helix, treats migraine and is safe in pregnancy.", False),
        (DRUG, "zorvatin , made by helix and pfizer , treats migraine .", False),
        (TOWN, "Linden Bridge is in the town of New York.", True),
        (TOWN, "Linden Bridge is in New.", False),
        (TOWN, "Linden Bridge is in York.", False),
        ([("Ada", "country", "Japan")], "Ada is Japanese.", True),
        ([("Ada", "country", "South Korea")], "Ada is South Korean.", True),
        ([("Texas", "capital", "Austin, Texas")], "Austin is the capital of Texas.", True),
        (COUPLE, "Lena Berg is married to Jon Berg.", True),
        (COUPLE, "Jon Berg is married to Lena Borg.", False),
        (MATCH, "Tisk United lost to FC Ardo.", True),
        (MATCH, "FC Ardo lost to Tisk United.", False),
        (MATCH, "", False),
        ([("Ada", "motto", MOTTO)], f"Ada's motto is {MOTTO}.", True),
        ([("Ada", "motto", MOTTO)], f"Ada's motto is {MOTTO[:-1]}.", False),
    ]
    verdicts = check([text for _, text, _ in cases], [Graph.from_triples(x[0]) for x in cases])
    assert [
        text for (_, text, ok), found in zip(cases, verdicts, strict=True) if found.ok != ok
    ] == []
    assert verdicts[0].score > verdicts[1].score > verdicts[15].score >= 0


def test_the_end_of_a_text_past_the_models_window_is_checked():
    filler = "The tower is a tower that is a tall tower. " * 60
    graph = Graph.from_triples(
        [("Ada Quill", "birthPlace", "Ashby"), ("Ada Quill", "married", "no")]
    )
    texts = [
        f"Ada Quill {verb} in Ashby. {filler}Ada Quill is not married. It is famous."
        for verb in ("was born", "died")
    ]
    right, wrong = check(texts, [graph] * 2)
    assert [[fact.said for fact in each.facts] for each in (right, wrong)] == [
        [True, True],
        [False, True],
    ]
    assert right.unsupported[-1] == "It is famous."


@pytest.mark.parametrize(("phrase", "ok"), [("was born in", True), ("died in", False)])
def test_the_users_phrase_says_what_a_predicate_means(phrase, ok):
    book = PhraseBook(given={"p19": {"*": f"{{subject}} {phrase} {{object}}."}})
    graph = Graph.from_triples([("Ada Quill", "P19", "Ashby")])
    assert check(["Ashby is the birthplace of Ada Quill."], [graph], book)[0].ok == ok


def test_a_checked_text_passes():
    from_hub(load_checker, "entailment", PhraseBook())
    hotels = Verbaliser(ROOT / "tests/checkpoints/format2.values.pt")
    row = {"name": "Inn 9", "city": "Ulm", "class": "A", "owned by": "Ada Quill", "stars": 3}
    text = hotels.text(row, checked=True)
    assert text == "Inn 9 is a luxury hotel in Ulm. It is owned by Ada Quill and has 3 stars."


def test_natural_texts_pass_and_their_errors_are_caught():
    from_hub(load_checker, "entailment", PhraseBook())
    pairs = list(map(json.loads, read_lines(INPUTS / "natural-pairs.jsonl")))
    graphs = [list(map(tuple, each["triples"])) for each in pairs]
    right, wrong = (verify([x[key] for x in pairs], graphs) for key in ("right", "wrong"))
    assert sum(each.ok for each in right) >= 18
    assert sum(not each.ok for each in wrong) >= 19
    text = next(each["wrong"] for each in pairs if "OLED" in each["wrong"])
    [(start, end, why)] = wrong[[each["wrong"] for each in pairs].index(text)].spans
    assert (text[start:end], why) == ("OLED", "the data does not say this")


def test_a_summary_of_a_long_nested_record(desk):
    from_hub(load_checker, "entailment", PhraseBook())
    parts = [{"name": f"Port {n} speed", "value": f"{100 + n} Mbps"} for n in range(60)]
    parts += [{"name": "Weight", "value": "270 g (9.5 oz)"}, {"name": "Battery", "value": "No"}]
    texts = [
        "The Hub 9 weighs 270 g and has no battery.",
        "The Hub 9 weighs 270 g and has a battery.",
    ]
    records = json.dumps([{"name": "Hub 9", "specs": parts, "out": {"blurb": x}} for x in texts])
    flags = None, "--allow-omissions", "--columns", "text=out.blurb"
    lines = desk.lines(records, *flags, command="verify", name="hubs.json")
    assert [line["ok"] for line in lines] == [True, False]


def test_a_text_in_an_unknown_language_is_never_ok_in_silence(desk, capsys):
    from_hub(load_checker, "entailment", PhraseBook())
    table = "name,town,text\nAda,Ulm,Ada wohnt schon seit vielen Jahren nicht mehr in Ulm.\n"
    [line] = desk.lines(table, command="verify")
    assert line["note"] == "only values were checked, since the model does not know German"
    assert f"1 text: {line['note']}" in capsys.readouterr().err
