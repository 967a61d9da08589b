"""What the calculator works out after its first answer, and how it waits."""

from dataclasses import replace

import pytest

from games.calculator import analysis, views
from games.calculator.links import fields_for, link_to
from games.calculator.presets import OPENING
from games.decisions.explain import explanation
from games.decisions.explain.amounts import cash
from games.poker import look_ahead, price_decision
from games.poker.cards.deck import CLASSES
from games.poker.tournament.betting import Action
from games.poker.tournament.spot import Seat, Spot
from games.table import limits
from tests.support import HTMX, known

pytestmark = pytest.mark.django_db
CALCULATOR = "/bubble/calculator/"
BROWSER = {"Accept": "text/html,*/*"}
EQUAL_FIELD = Spot.from_dict(known("equal-field"))
BY_AVERAGE = {"other_stacks": "", "other_count": "47", "other_average": "25100"}


def part(client, page, name, **options):
    return client.get(page.context["parts"][name], headers=HTMX, **options)


def test_the_first_answer_works_out_no_later_part(client, monkeypatch):
    for name in ("gains_ahead", "look_ahead", "bubble_factors"):
        monkeypatch.delattr(analysis, name)
    monkeypatch.delattr(explanation, "find_flips")
    page = client.get(CALCULATOR)
    assert "With AQo" in page.text
    assert all(f"/part/{name}/" in page.text for name in set(views.PARTS) - {"worth_ahead"})


def test_each_part_loads_alone_or_on_a_page_of_its_own(client):
    page, ahead = client.get(CALCULATOR), look_ahead(OPENING)
    expected = {
        "second_look": [cash(abs(ahead.gain), "$"), cash(ahead.error, "$")],
        "worth_ahead": [cash(value, "$") for value in ahead.values],
        "working": ["What would change it"],
        "bubble_factors": ['class="is-shade-4"'],
        "worth": ["With this hand played out", "/part/worth_ahead/"],
        "sheet": ["Replies when SB shoves"],
    }
    for name, texts in expected.items():
        alone, whole = part(client, page, name).text, client.get(page.context["parts"][name]).text
        assert all(text in alone and text in whole for text in texts), name
        assert ("<html" in alone, "<html" in whole) == (False, True)
    assert client.get(f"{CALCULATOR}part/other/").status_code == 404
    assert client.get(f"{CALCULATOR}part/working/?v=3", headers=HTMX).status_code == 422


def test_ten_players_are_looked_ahead_for_until_the_browser_leaves(client):
    table = replace(OPENING, seats=(Seat(3000),) * 10, actions=(Action(8, True),), hero=9)
    page = client.get(link_to(table))
    assert "Looking once round the table" in page.text
    gone = {"waitress.client_disconnected": lambda: True}
    assert part(client, page, "second_look", **gone).status_code == 429


def test_an_average_stack_elsewhere_is_spread_and_this_answer_depends_on_it(client):
    page = client.get(CALCULATOR, fields_for(EQUAL_FIELD) | BY_AVERAGE)
    assert page.context["price"].gain < 0 < price_decision(EQUAL_FIELD).gain
    assert "turns on how short the stacks" in part(client, page, "second_look").text
    assert "Once round the table" not in part(client, page, "worth_ahead").text


def test_it_depends_goes_above_the_ruling_only_when_it_applies(client):
    page = client.get(link_to(Spot.from_dict(known("blind-is-coming"))))
    assert page.text.index('id="depends"') < page.text.index('class="ruling"')
    look = part(client, page, "second_look").text
    assert look.index("innerHTML:#depends") < look.index("It depends")
    clear = client.get(link_to(replace(OPENING, hand="72o")))
    assert "depends" not in part(client, clear, "second_look").text


def test_the_sheet_has_each_seat_first_in_and_the_replies_to_the_chosen_entry(client):
    table = replace(OPENING, seats=(Seat(8000),) * 3, payouts=(65, 35), actions=(), hero=0)

    def sheet(spot, **chosen):
        return client.get(f"{CALCULATOR}part/sheet/", fields_for(spot) | chosen).context["sheet"]

    def answers(grids):
        return {each.position: list(each.grid.frequencies) for each in grids}

    raised = sheet(table)
    assert answers(raised.first_in) == {
        "BTN": ["fold", "raise", "shove"],
        "SB": ["fold", "call", "raise", "shove"],
    }
    assert raised.entry.title == "BTN raises to 2 BB"
    assert answers(raised.replies) == {seat: ["fold", "call", "shove"] for seat in ("SB", "BB")}
    (reply,) = sheet(table, entry="SB-all-in").replies
    calls = dict(zip(CLASSES, reply.grid.frequencies["call"].round(), strict=True))
    assert (reply.position, calls["AA"], calls["72o"]) == ("BB", 1, 0)
    sized = sheet(replace(table, actions=(Action(0, to=1000, range="10%"),), hero=2), entry="?")
    assert (sized.entry.title, sized.entry_step.text) == ("BTN raises to 2.5 BB", "10%")


def test_a_busy_server_still_gives_the_form(client, monkeypatch):
    monkeypatch.setattr(limits.HEAVY_SLOTS, "total", 0)
    page = client.get(CALCULATOR, fields_for(OPENING) | {"stack1": "12.5k"}, headers=BROWSER)
    assert (page.status_code, page["Retry-After"]) == (429, "1")
    assert 'value="12.5k"' in page.text
    assert 'id="pending"' in page.text


def test_a_browser_gets_the_form_first_until_a_table_of_many_seats_is_solved(client):
    link = link_to(replace(OPENING, seats=(Seat(1700),) * 7, actions=(), hero=5))
    assert 'id="pending"' in client.get(link, headers=BROWSER).text
    assert "With AQo" in client.get(link).text
    assert "With AQo" in client.get(link, headers=BROWSER).text


def test_a_browser_gets_the_form_first_where_the_field_is_large(client):
    fields = fields_for(OPENING) | {"other_count": "120", "other_average": "3000"}
    assert 'id="pending"' in client.get(CALCULATOR, fields, headers=BROWSER).text
    assert "With AQo" in client.get(CALCULATOR, fields | {"wait": 1}, headers=BROWSER).text
    assert "With AQo" in client.get(CALCULATOR, fields).text
