from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from games.bubble.quiz.play import preferences_of
from games.calculator.forms import SpotForm
from games.calculator.links import fields_for, link_to
from games.calculator.presets import OPENING, PRESETS
from games.decisions.explain import explanation
from games.decisions.explain.options import options_of
from games.poker import price_decision
from games.poker.tournament.betting import Action
from games.poker.tournament.spot import Held, Seat, Spot

pytestmark = pytest.mark.django_db
TYPED = {
    "v": "3", "stacks": "12,500\n8k\n10bb\n9 000", "small_blind": "250", "big_blind": "500",
    "prizes": "1: $480\n2-3: $55", "shover": "SB", "hero": "BB", "hand": "aks",
}  # fmt: skip
RAISED = Spot(
    blinds=(50, 100),
    seats=(Seat(1500), Seat(1200), Seat(900)),
    payouts=(3600,),
    actions=(Action(0, to=200, range="30%"),),
    hero=1,
    hand="AhJh",
)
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
SIZED = replace(RAISED, actions=(Action(0, to=230),), hero_to=500.5, all_in_or_fold=True)
DEEP = Spot(
    blinds=(50, 100),
    seats=(Seat(3000), Seat(2500), Seat(4000)),
    payouts=(65, 35),
    hero=0,
    hand="AJo",
)


@pytest.mark.parametrize("currency", ["", "€"])
def test_a_link_holds_any_spot_whole(currency):
    for spot in [RAISED, ELABORATE, SIZED, *(spot for _, spot in PRESETS)]:
        form = SpotForm(fields_for(spot, currency))
        assert form.is_valid(), form.errors
        assert (form.spot, form.currency, form.data["v"]) == (spot, currency, "3")


def test_it_opens_with_real_rules(client):
    page = client.get("/bubble/calculator/")
    assert (page.context["scene"].spot, page.context["analysis"].shortcuts) == (OPENING, [])
    assert "has not converged" not in page.text


def test_every_other_rule_is_flagged_and_one_link_drops_them_all(client):
    rules = {"dead_blinds": "on", "bounty_model": "one-hand"}
    page = client.get(link_to(OPENING), fields_for(OPENING) | rules)
    assert len(page.context["analysis"].shortcuts) == 2
    real = client.get(page.context["walk"].address_with_real_rules)
    assert real.context["analysis"].shortcuts == []


def test_it_says_when_the_solution_has_not_converged(client, monkeypatch):
    price = replace(price_decision(OPENING), converged=False)
    monkeypatch.setattr(explanation, "price_decision", lambda spot: price)
    assert "has not converged" in client.get("/bubble/calculator/").text


def turns(page):
    return {turn.position: turn for turn in page.context["walk"].turns}


def editors(page):
    return {editor.title: editor for editor in page.context["editors"]}


def branches(page, position):
    return {branch.option.name: branch for branch in turns(page)[position].branches}


def choose(client, page, position, name):
    return client.get(branches(page, position)[name].address)


def spot_of(page):
    return page.context["scene"].spot


def test_walking_reaches_a_shove_a_call_and_a_pot_of_four(client):
    page = client.get(turns(client.get("/bubble/calculator/"))["CO"].address)
    for position in ("CO", "BTN", "SB"):
        page = choose(client, page, position, "All in")
    assert spot_of(page).decision == (3, (0, 1, 2))
    assert not any(branch.address for branch in turns(page)["BB"].branches)
    assert spot_of(choose(client, page, "BTN", "Fold")).decision == (3, (0, 2))


def test_the_strip_offers_each_seat_its_options_and_a_raise_needs_no_range(client):
    page = client.get(link_to(DEEP))
    assert list(branches(page, "BTN")) == ["Fold", "Raise to 2 BB", "All in"]
    assert list(branches(page, "SB")) == ["Fold", "Limp", "Raise to 3 BB", "All in"]
    raised = choose(client, page, "BTN", "Raise to 2 BB")
    assert (spot_of(raised).actions, spot_of(raised).hero) == ((Action(0, to=200),), 1)
    assert editors(raised)["BTN raises to 2 BB"].source == "solved"
    assert list(branches(raised, "BB")) == ["Fold", "Call 1 BB", "All in"]


def test_the_switch_leaves_all_in_or_fold(client):
    page = client.get("/bubble/calculator/", fields_for(DEEP) | {"all_in_or_fold": "on"})
    assert list(page.context["price"].options) == ["fold", "all in"]
    assert list(branches(page, "SB")) == ["Fold", "All in"]


def test_the_heros_own_size_is_priced_and_can_be_played(client):
    page = client.get("/bubble/calculator/", fields_for(DEEP) | {"hero_to": "2.5bb"})
    assert page.context["price"].choices["raise"].move.to == 250
    after = spot_of(choose(client, page, "BTN", "Raise to 2.5 BB"))
    assert (after.actions, after.hero_to) == ((Action(0, to=250),), None)


def test_an_assumed_range_is_named_and_can_be_changed(client):
    fields = fields_for(replace(DEEP, actions=(Action(0, all_in=True),), hero=2))
    page = client.get("/bubble/calculator/", fields)
    assert editors(page)["BTN shoves"].source == "assumed"
    assert "so this range is assumed" in page.text
    held = client.get("/bubble/calculator/", fields | {"hold-BTN": "KK+"})
    assert editors(held)["BTN shoves"].source == "given"
    assert held.context["price"].gain < page.context["price"].gain


@pytest.mark.parametrize(
    "spot",
    [
        ELABORATE,
        replace(RAISED, actions=(Action(0, to=100), Action(1, to=100)), hero=2),
        replace(RAISED, seats=(Seat(1500), Seat(1200), Seat(60)), actions=(), hero=0),
        replace(RAISED, seats=(Seat(1500), Seat(30), Seat(900)), actions=(), hero=0),
        replace(OPENING, dead_blinds=True, actions=(Action(0, True, range="50%"),), hero=1),
    ],
)
def test_every_link_on_the_page_has_a_decision(client, spot):
    page = client.get(link_to(spot))
    walk = page.context["walk"]
    links = [*walk.turns, *(each for turn in walk.turns for each in turn.branches)]
    addresses = {each.address for each in (*links, *page.context["editors"])} - {""}
    assert len(addresses) > 3
    for address in addresses:
        form = SpotForm(dict(parse_qsl(urlsplit(address).query)))
        assert form.is_valid(), (address, form.errors)
        assert len(options_of(form.spot)) > 1


def test_you_lists_this_tables_seats_and_shows_none_that_was_not_chosen(client):
    page = client.get("/bubble/calculator/", fields_for(OPENING) | {"hero": ""})
    hero = page.context["form"]["hero"]
    assert [value for value, _ in hero.field.widget.choices] == ["", "CO", "BTN", "SB", "BB"]
    assert '<option value="" selected>Choose a seat' in str(hero)


def test_the_shover_answers_a_big_blind_that_calls_too_wide_until_it_is_released(client):
    fields = fields_for(replace(OPENING, actions=(), hero=2))
    solved = client.get("/bubble/calculator/", fields)
    held = client.get("/bubble/calculator/", fields | {"hold-SB-BB": "70%"})
    assert editors(held)["SB shoves"].grid.share < editors(solved)["SB shoves"].grid.share - 0.2
    assert "hold-SB-BB" in turns(held)["CO"].address
    released = client.get(editors(held)["BB calls SB"].address)
    assert released.context["price"].gain == solved.context["price"].gain


def test_a_raises_range_lasts_as_long_as_the_raise_and_chips_do_not_turn_into_dollars(client):
    page = client.get(link_to(RAISED, ""))
    given = editors(page)["BTN raises to 2 BB"]
    assert (given.source, given.field.value()) == ("given", "30%")
    assert "$" not in page.text.replace("$480, 10-18: $55", "")
    comes_round = spot_of(choose(client, choose(client, page, "SB", "All in"), "BB", "Fold"))
    assert (comes_round.decision, comes_round.actions[0].range) == ((0, (1,)), "30%")
    assert spot_of(client.get(given.address)).actions == (Action(0, to=200),)


def test_an_all_ins_range_outlasts_a_walk_but_is_not_held_behind_a_raise(client):
    page = client.get(link_to(replace(DEEP, actions=(Action(1, True, range="QQ+"),), hero=2)))
    assert spot_of(client.get(turns(page)["SB"].address)).ranges == (Held(1, "QQ+"),)
    assert spot_of(choose(client, page, "BTN", "Raise to 2 BB")).ranges == ()


def test_a_seat_that_owes_nothing_may_check(client):
    limped = replace(RAISED, actions=(Action(0, to=100, range="30%"),), hero=2)
    assert list(branches(client.get(link_to(limped)), "BB")) == ["Check", "All in"]


def test_a_seat_whose_range_is_listed_is_never_said_to_have_no_decision(client):
    page = client.get(link_to(replace(OPENING, actions=(), hero=2)))
    assert "BB calls SB" in editors(page)
    assert "No decision" not in page.text
    assert client.get(turns(page)["BB"].address).context["scene"].spot.decision == (3, (2,))


@pytest.mark.parametrize("hero", ["CO", "BTN", "SB"])
def test_any_seat_can_be_chosen_on_the_opening_spot(client, hero):
    typed = client.get("/bubble/calculator/").context["form"].data | {"hero": hero}
    page = client.get("/bubble/calculator/", typed)
    assert page.context["scene"].spot.decision == (OPENING.positions.index(hero), ())
    assert "SB does not act before you" in page.text
    raised = client.get("/bubble/calculator/", typed | {"to1": "2bb"})
    assert spot_of(raised) == spot_of(page)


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
