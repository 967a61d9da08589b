"""What a player types or pastes into the calculator is read as meant, or refused by name."""

import pytest

from games.bubble.quiz.play import preferences_of
from games.calculator.forms import SpotForm
from games.calculator.links import fields_for
from games.calculator.presets import OPENING
from games.poker.tournament.spot import Seat

pytestmark = pytest.mark.django_db
TYPED = {
    "v": "3", "stacks": "12,500\n8k\n10bb\n9 000", "small_blind": "250", "big_blind": "500",
    "prizes": "1: $480\n2-3: $55", "shover": "SB", "hero": "BB", "hand": "aks",
}  # fmt: skip


def test_columns_are_columns_in_a_new_link_and_more_stacks_in_an_old_one(client):
    columns = {"stacks": "12,500\t$450\n" * 4, "prizes": "480\n55", "hero": "BTN", "shover": ""}
    new, old = (
        client.get("/bubble/calculator/", TYPED | columns | {"v": v}, follow=True) for v in "32"
    )
    assert new.context["scene"].spot.seats == (Seat(12_500, 450),) * 4
    assert new.context["scene"].currency == "$"
    assert old.context["scene"].spot.seats == (Seat(12_500), Seat(450)) * 4
    elsewhere = {"other_stacks": "1 Ann 900 $5\n2 Bo 1200 $7", "v": "3"}
    form = SpotForm(TYPED | columns | elsewhere)
    assert form.is_valid(), form.errors
    assert form.spot.other_tables == (Seat(900, 5), Seat(1200, 7))


def test_a_pasted_list_is_read_for_the_rows(client):
    def read(**lists):
        return client.get("/bubble/calculator/seats.json", lists).json()

    rows = {"stacks": ["12500", "8bb"], "bounties": ["€4.50", "€3"]}
    found = read(stacks="<b>Ann\t12.5k\t4,50 €\nBo\t8bb\t3 €")
    assert "&lt;b&gt;Ann" in found.pop("understood")
    assert found == rows
    assert read(stacks="9\t450\n80\t300", meaning=["bounty", "stack"])["stacks"] == ["450", "300"]
    assert read(bounties="$5") == {"stacks": [], "bounties": ["$5"]}
    assert "at most 2,000" in read(stacks="500\n" * 501)["error"]
    assert "Which is the stack" in read(stacks="12500\t450\n8000\t300")["error"]


def test_spanish_thousands_are_read_and_their_link_means_the_same_in_english(client):
    typed = fields_for(OPENING, "€") | {"stack1": "45.000", "prizes": "1.080 €\n540,50 €"}
    refused = client.get("/bubble/calculator/", typed)
    assert (refused.status_code, "Write 45000 or 45.0000" in refused.text) == (422, True)
    link = client.get("/bubble/calculator/", typed, headers={"Accept-Language": "es"}).url
    for language in ("en", "es"):
        spot = client.get(link, headers={"Accept-Language": language}).context["walk"].spot
        assert (spot.seats[0].stack, spot.payouts) == (45_000, (1080, 540.5))


def test_the_quiz_takes_the_table_as_typed_and_a_bad_one_goes_back_to_the_form(guest):
    typed = fields_for(OPENING, "€") | {"stack1": "8000"}
    assert guest.client.post("/bubble/calculator/quiz/", typed).url == "/bubble/"
    saved = preferences_of(guest.player)
    assert (saved.own_table.seats[0].stack, saved.currency) == (8000, "€")
    refused = guest.client.post("/bubble/calculator/quiz/", typed | {"stack2": "lots"})
    assert (refused.status_code, 'value="lots"' in refused.text) == (422, True)


def test_the_quiz_names_a_bad_hand_and_keeps_a_field_too_long_for_a_redirect(guest):
    stacks = "\n".join(f"LongScreenName\t{10_000 + number}" for number in range(900))
    typed = fields_for(OPENING) | {"other_stacks": stacks, "hand": "ZZ"}
    refused = guest.client.post("/bubble/calculator/quiz/", typed)
    assert (refused.status_code, list(refused.context["form"].errors)) == (422, ["hand"])
    assert stacks in refused.text


def test_pasted_lists_become_rows_and_empty_rows_are_skipped():
    form = SpotForm(TYPED | {"stack1": "1"})
    assert form.is_valid(), form.errors
    rows = form.typed_table(form.spot)
    assert (rows["stacks"], rows["stack1"], rows["stack3"]) == ("", "12500", "5000")
    moved = SpotForm(TYPED | rows | {"stack4": "", "stack9": "18bb"})
    assert moved.is_valid(), moved.errors
    assert moved.spot == form.spot


@pytest.mark.parametrize(
    ("change", "payouts"),
    [
        ({"prizes_are": "percentages"}, (500, 300, 200)),
        ({"prizes_are": "money"}, (50, 30, 20)),
        ({"prizes": "$50, $30, $20"}, (50, 30, 20)),
        ({"prizes": "50%\n30%\n$40"}, (500, 300, 40)),
    ],
)
def test_prizes_beside_a_pool_are_read_as_the_player_says(change, payouts):
    form = SpotForm(TYPED | {"prizes": "50, 30, 20", "prize_pool": "1000"} | change)
    assert form.is_valid(), form.errors
    assert form.spot.payouts == payouts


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
        pytest.approx(334_500),
        170,
        (500, 300, 200),
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"v": "4"}, "cannot read"),
        ({"stacks": "5000"}, "2 to 10 stacks"),
        ({"stacks": "5000\n0\n400"}, "SB has no chips"),
        ({"stacks": "", "stack1": "9", "bounty2": "5"}, "BB has no chips"),
        ({"stacks": "", "stack1": "9", "stack2": "9", "bounty2": "5"}, "Give SB’s bounty"),
        ({"stacks": "5000\n0.0000001"}, "at least 0.000001"),
        ({"other_stacks": "5000\n0"}, "A player at another table has no chips"),
        ({"prizes": "50, 30, 20", "prize_pool": "1000"}, "percentages of the pool, or money"),
        ({"bounties": "€5"}, "Use one currency"),
        ({"actor1": "CO", "to1": "1.5bb"}, "The smallest raise is to 1000"),
        ({"hero_to": "99bb"}, "BB’s bet is at least"),
        ({"actor1": "CO", "to1": "1", "range1": "AA"}, "at least 500 and under 12500"),
        ({"hold-BB-CO": "AA"}, "no such decision"),
        ({"hold-UTG": "AA"}, "seats are CO, BTN, SB, BB"),
        ({"stacks": "50%\n50%"}, "makes no sense here"),
        ({"bounties": "5\n6"}, "4 stacks but 2 bounties"),
        ({"stacks": "900 $5\n800 $5", "bounties": "5"}, "in one place"),
        ({"stacks": "900 €5\n800 €5"}, "Use one currency"),
        ({"prizes": "50%\n$30"}, "Some prizes are percentages"),
        ({"prizes": "80%\n30%"}, "add up to 110"),
        ({"prizes": "50% 50%", "bounties": "5"}, "Give the prize pool"),
        ({"prizes": "10\n20"}, "Place 2 pays more"),
        ({"other_count": "1.000", "other_average": "5"}, "up to 1,000 players"),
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
    assert "seats[" not in page.text
