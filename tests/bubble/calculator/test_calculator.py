import pytest

from games.bubble.calculator.forms import SpotForm, fields_for, link_to
from games.bubble.calculator.presets import PRESETS
from games.bubble.questions import example

pytestmark = pytest.mark.django_db
TYPED = {
    "stacks": "12,500\n8k\n10bb\n9 000", "small_blind": "250", "big_blind": "500",
    "prizes": "1: $480\n2-3: $55", "shover": "SB", "hero": "BB", "hand": "aks",
}  # fmt: skip
# Links of this form have been handed out, so this one must give this price for good.
VERSION_1_LINK = (
    "/bubble/calculator/?v=1&stacks=3375%0A3375%0A3375%0A3375&small_blind=200&big_blind=400"
    "&prizes=1%3A+%2450%0A2%3A+%2430%0A3%3A+%2420&shover=SB&hero=BB&hand=AKo&range=random"
    "&bounty_model=whole-pool&cash_share=50"
)


def test_a_version_1_link_reproduces_its_spot(client):
    assert round(client.get(VERSION_1_LINK).context["price"].required["icm"], 4) == 0.6007


@pytest.mark.parametrize(
    "spot", [spot for _, spot in PRESETS], ids=[str(name) for name, _ in PRESETS]
)
def test_each_preset_opens_whole(client, spot):
    page = client.get(link_to(spot))
    assert page.context["scene"].spot == spot
    assert all(
        words in page.text for words in ("Bubble factors", "Every seat’s ranges", "hand-grid")
    )


def test_other_tables_and_percentages_are_understood():
    extra = {
        "other_count": "20",
        "other_average": "15k",
        "bounties": "$5",
        "other_bounties": "$7,50",
    }
    form = SpotForm(TYPED | extra | {"prizes": "50% 30% 20%", "prize_pool": "1,000"})
    assert form.is_valid(), form.errors
    assert [seat.stack for seat in form.spot.seats] == [12_500, 8000, 5000, 9000]
    assert (form.spot.chips, form.spot.bounties, form.spot.payouts) == (
        334_500,
        170,
        (500, 300, 200),
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"v": "2"}, "cannot read"),
        ({"stacks": "5000"}, "2 to 10 stacks"),
        ({"stacks": "5000\n400"}, "side pots"),
        ({"stacks": "50%\n50%"}, "makes no sense here"),
        ({"bounties": "5\n6"}, "4 stacks but 2 bounties"),
        ({"prizes": "50%\n$30"}, "Some prizes are percentages"),
        ({"prizes": "80%\n30%"}, "add up to 110"),
        ({"prizes": "50% 50%", "bounties": "5"}, "Give the prize pool"),
        ({"prizes": "10\n20"}, "Place 2 pays more"),
        ({"other_count": "9"}, "both a count and an average"),
        ({"other_count": "999", "other_average": "5"}, "up to 1,000 players"),
        ({"other_count": "9", "other_average": "5k", "bounties": "5"}, "other tables too"),
        ({"cash_share": "0.5"}, "for half, type 50"),
        ({"hero": "UTG"}, "seats are CO, BTN, SB, BB"),
        ({"shover": ""}, "never first in"),
        ({"range": "<b>"}, "“&lt;b&gt;” is not a hand"),
        ({"hand": "AhAd", "range": "AhKh"}, "shares a card"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_spot_gets_a_message_and_keeps_what_was_typed(client, change, cause):
    page = client.get("/bubble/calculator/", TYPED | change)
    assert page.status_code == 422
    assert cause in page.text
    assert 'value="250"' in page.text


def test_the_lesson_hides_each_figure_until_its_step(client):
    figures = ["45.3%", "56.7%", "63.3%", "$9.06", "by $7.31", "+$12.57", "+$13.69"]
    for seen in range(8):
        page = client.get("/bubble/lesson/", {"seen": seen}).text
        assert [figure in page for figure in figures] == [step < seen for step in range(7)]


@pytest.mark.parametrize(
    ("moved", "ruling"),
    [
        ({"bounty": 40}, "$1.19"),
        ({"shove": 6}, "$12.57"),
        ({"behind": 30}, "$11.35"),
        ({"whole_pool": "on"}, "$3.23"),
    ],
)
def test_the_lesson_follows_what_is_moved(client, moved, ruling):
    assert (
        f"<strong>Call</strong>, by {ruling}"
        in client.get("/bubble/lesson/", {"seen": 5, **moved}).text
    )


def test_a_guess_that_cannot_be_read_keeps_its_step_closed(client):
    page = client.get("/bubble/lesson/", {"seen": 1, "guess1": "half", "bounty": "x"}).text
    assert "Enter a number" in page
    assert "45.3%" not in page


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"hand": "72o"}, "chips decided it"),
        ({"hand": "JJ"}, "hand decided it"),
        ({"hand": "99"}, "ICM decided it"),
        ({"hand": "TT", "bounties": "0"}, "ICM decided it"),
        ({"hand": "99", "bounty_model": "whole-pool"}, "bounties decided it"),
        ({"prizes": "1-10: $40", "bounties": "0"}, "too close to matter"),
    ],
)
def test_a_sentence_says_what_decided_it(client, change, sentence):
    assert sentence in client.get("/bubble/calculator/", fields_for(example.SPOT) | change).text
