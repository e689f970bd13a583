import re

import pytest
from support.made_up_games import coin_toss, first_goes_out, made_up

from polarity.lab.answers import answers
from polarity.lab.findings import find
from polarity.lab.publishing import render
from polarity.lab.study import Study
from polarity.lab.wording import Wording

MARKUP = "<script>:{0}"


@pytest.fixture(scope="module")
def study():
    others = (
        made_up(60, first_goes_out, bots=("expert", "steady", "steady")),
        made_up(60, first_goes_out, bots=("steady", MARKUP, "steady")),
        made_up(60, coin_toss(), turns=50, played="return"),
        made_up(60, coin_toss(), seed=1, capture="choice"),
        made_up(1, coin_toss(), bots=("person",) * 3),
    )
    return Study(find(made_up(90, coin_toss())), tuple(map(find, others)))


def test_the_answers_follow_the_figures(study):
    said = answers(study, Wording("en"))
    assert said["fair"][0].startswith("Yes")
    assert "the number is 6" in said["bet"][0]
    assert "expert wins 100.0% (94.0% to 100.0%; n = 60), clearly more" in said["skill"][1]
    assert "clearly less" in said["broken"][0]
    assert "With played=return:\n– " in said["rules"][0]
    assert "Turns: 50.0" in said["rules"][0]
    assert said["rules"][1] == "With capture=choice: no clear change (n = 60)."
    assert "person" in said["robust"][0]

    unfair = answers(Study(study.others[0]), Wording("en"))
    assert unfair["fair"][0].startswith("Not quite")
    assert "the hand counts for more" in unfair["skill"][0]
    assert unfair["rules"][0].startswith("Not tried")


@pytest.mark.parametrize(
    ("language", "caveat"),
    [("en", "bot games on simulated magnets"), ("fr", "entre robots, sur des aimants simulés")],
)
def test_the_page_is_one_file_with_answers_first_and_names_as_text(study, language, caveat):
    page = render(study, Wording(language))
    assert page.index(caveat) < page.index("<h3>7.") < page.index("<svg")
    assert not re.search(r"<script|src=|href=|url\(", page)
    assert "&lt;script&gt;:{0}" in page
    assert page.count("<svg") == len(re.findall(r"<small>[^<]*n = \d", page)) > 100
