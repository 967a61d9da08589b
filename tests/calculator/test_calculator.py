from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from games.calculator.forms import SpotForm
from games.calculator.links import fields_for, link_to
from games.calculator.presets import OPENING, PRESETS
from games.decisions.explain import explanation
from games.decisions.explain.options import options_of
from games.poker import price_decision
from games.poker.tournament.betting import Action
from games.poker.tournament.spot import Held, Seat, Spot

pytestmark = pytest.mark.django_db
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
