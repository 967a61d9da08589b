from dataclasses import replace

import pytest

from games.bubble.calculator import analysis
from games.bubble.calculator.forms import SpotForm
from games.bubble.calculator.links import fields_for, link_to
from games.bubble.calculator.presets import OPENING, PRESETS
from games.bubble.quiz.play import preferences_of
from games.poker.tournament import example
from games.poker.tournament.betting import Action
from games.poker.tournament.spot import Held, Seat, Spot
from tests.support import known

pytestmark = pytest.mark.django_db
TYPED = {
    "v": "2", "stacks": "12,500\n8k\n10bb\n9 000", "small_blind": "250", "big_blind": "500",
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


@pytest.mark.parametrize("made", known("first-links")["links"], ids=lambda made: str(made["gain"]))
def test_a_link_from_the_first_release_gives_what_it_gave_and_so_does_its_form(client, made):
    page = client.get(made["link"])
    again = client.get("/bubble/calculator/", page.context["form"].data)
    for each in (page, again):
        assert each.context["price"].gain == pytest.approx(made["gain"], abs=1e-4)
        assert each.context["scene"].currency == made["currency"]
        assert "Only one player may call. Folded cards are ignored." in each.text


RAISED = Spot(
    blinds=(50, 100),
    seats=(Seat(1500), Seat(1200), Seat(900)),
    payouts=(3600,),
    actions=(Action(0, to=200, range="30%"),),
    hero=1,
    hand="AhJh",
).at_a_real_table()
ELABORATE = replace(
    RAISED,
    seats=(Seat(1500.125, 5), Seat(1200), Seat(900, 7.5)),
    other_tables=(Seat(10), Seat(10, 3)),
    payouts=(9, 8, 7, 6, 5, 4, 0),
    bounty_cash_share=1 / 3,
    actions=(Action(0, to=100, range="40%"), Action(1, to=300, range="9%"), Action(2, True)),
    ranges=(Held(1, "QQ+", (2, 0)),),
    hero=0,
)


@pytest.mark.parametrize("currency", ["", "€"])
def test_a_link_holds_any_spot_whole(currency):
    for spot in [RAISED, ELABORATE, *(spot for _, spot in PRESETS)]:
        form = SpotForm(fields_for(spot, currency))
        assert form.is_valid(), form.errors
        assert (form.spot, form.currency, form.data["v"]) == (spot, currency, "3")


def test_it_opens_with_real_rules(client):
    page = client.get("/bubble/calculator/")
    assert (page.context["scene"].spot, page.context["analysis"].shortcuts) == (OPENING, [])
    assert "has not converged" not in page.text
    assert "Do not rely on this price" not in page.text


def test_every_other_rule_is_flagged_and_one_link_drops_them_all(client):
    rules = {"dead_blinds": "on", "one_caller": "on", "no_folded_cards": "on"}
    page = client.get(link_to(OPENING), fields_for(OPENING) | rules | {"bounty_model": "one-hand"})
    assert len(page.context["analysis"].shortcuts) == 4
    real = client.get(page.context["walk"].address_with_real_rules)
    assert real.context["analysis"].shortcuts == []


def test_it_says_when_the_solution_has_not_converged(client, monkeypatch):
    solved = replace(analysis.equilibrium(OPENING), converged=False)
    monkeypatch.setattr(analysis, "equilibrium", lambda spot: solved)
    assert "has not converged" in client.get("/bubble/calculator/").text


def turns(page):
    return {turn.position: turn for turn in page.context["walk"].turns}


def editors(page):
    return {editor.title: editor for editor in page.context["editors"]}


def test_walking_reaches_a_shove_a_call_and_an_overcall_and_stops_at_a_full_pot(client):
    page = client.get(turns(client.get("/bubble/calculator/"))["CO"].address)
    decisions = [page.context["scene"].spot.decision]
    for position, choice in (("CO", "if_all_in"), ("BTN", "if_all_in"), ("SB", "if_folds")):
        if position == "SB":
            assert not turns(page)["SB"].if_all_in
        page = client.get(getattr(turns(page)[position], choice))
        decisions.append(page.context["scene"].spot.decision)
    assert decisions == [(0, ()), (1, (0,)), (2, (0, 1)), (3, (0, 1))]


def test_the_shover_answers_a_big_blind_that_calls_too_wide_until_it_is_released(client):
    fields = fields_for(replace(OPENING, shover=None, hero=2))
    solved = client.get("/bubble/calculator/", fields)
    held = client.get("/bubble/calculator/", fields | {"hold-SB-BB": "70%"})
    assert editors(held)["SB shoves"].grid.share < editors(solved)["SB shoves"].grid.share - 0.2
    assert "hold-SB-BB" in turns(held)["CO"].address
    released = client.get(editors(held)["BB calls SB"].address)
    assert released.context["price"].gain == solved.context["price"].gain


def test_a_raise_shows_its_assumed_range_and_chips_do_not_turn_into_dollars(client):
    page = client.get(link_to(RAISED, ""))
    assumed = editors(page)["BTN bets up to 200"]
    assert (assumed.state, assumed.field.value()) == ("assumed", "30%")
    assert "$" not in page.text.replace("$480, 10-18: $55", "")
    comes_round = client.get(turns(client.get(turns(page)["SB"].if_all_in))["BB"].if_folds)
    assert comes_round.context["scene"].spot.decision == (0, (1,))


def test_a_seat_that_owes_nothing_is_not_offered_as_a_decision(client):
    limped = replace(RAISED, actions=(Action(0, to=100, range="30%"),))
    assert turns(client.get(link_to(limped)))["BB"].state == "answering"
    assert "BB owes nothing" in client.get(link_to(replace(limped, hero=2))).text


def test_a_seat_whose_range_is_listed_is_never_said_to_have_no_decision(client):
    page = client.get(link_to(replace(OPENING, shover=None, hero=2)))
    assert "BB calls SB" in editors(page)
    assert "No decision" not in page.text
    assert client.get(turns(page)["BB"].address).context["scene"].spot.decision == (3, (2,))


@pytest.mark.parametrize("hero", ["CO", "BTN", "SB"])
def test_any_seat_can_be_chosen_on_the_opening_spot(client, hero):
    typed = client.get("/bubble/calculator/").context["form"].data | {"hero": hero}
    page = client.get("/bubble/calculator/", typed)
    assert page.context["scene"].spot.decision == (OPENING.positions.index(hero), ())
    assert "SB does not act before you" in page.text
    assert client.get("/bubble/calculator/", typed | {"v": "2"}).status_code == 422


def test_columns_are_columns_in_a_new_link_and_more_stacks_in_an_old_one(client):
    columns = {"stacks": "12,500\t$450\n" * 4, "prizes": "480\n55", "hero": "BTN", "shover": ""}
    new, old = (client.get("/bubble/calculator/", TYPED | columns | {"v": v}) for v in "32")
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
    assert read(stacks="Ann\t12.5k\t4,50 €\nBo\t8bb\t3 €") == rows
    assert read(bounties="$5") == {"stacks": [], "bounties": ["$5"]}
    assert "at most 2,000" in read(stacks="500\n" * 501)["error"]
    assert "Which is the stack" in read(stacks="12500\t450\n8000\t300")["error"]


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
        334_500,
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
        ({"actor1": "CO", "to1": "2bb"}, "Give a range to assume"),
        ({"actor1": "CO", "to1": "1", "range1": "AA"}, "at least 500 and under 12500"),
        ({"hold-BB-CO": "AA"}, "no such decision"),
        ({"hold-UTG": "AA"}, "seats are CO, BTN, SB, BB"),
        ({"stacks": "50%\n50%"}, "makes no sense here"),
        ({"bounties": "5\n6"}, "4 stacks but 2 bounties"),
        ({"v": "3", "stacks": "900 $5\n800 $5", "bounties": "5"}, "in one place"),
        ({"v": "3", "stacks": "900 €5\n800 €5"}, "Use one currency"),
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


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"hand": "72o"}, "The chips alone ask for"),
        ({"hand": "AA", "bounties": "0"}, "You need only"),
        ({"hand": "99"}, "points more equity than for chips"),
        ({"hand": "99", "bounty_model": "whole-pool"}, " in prizes"),
        ({"prizes": "1-10: $40", "bounties": "0"}, "too close to matter"),
    ],
)
def test_a_sentence_says_what_decided_it(client, change, sentence):
    page = client.get("/bubble/calculator/", fields_for(example.SPOT) | change)
    assert sentence in page.text.split('class="cause"')[1].split("</p>")[0]
