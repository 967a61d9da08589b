"""What the calculator works out after its first answer, and how it waits."""

from dataclasses import replace

import pytest

from games.bubble.calculator import analysis, views
from games.bubble.calculator.links import fields_for, link_to
from games.bubble.calculator.presets import OPENING
from games.bubble.explain import explanation
from games.bubble.explain.amounts import cash
from games.poker import look_ahead, price_decision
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
    for name in ("gains_ahead", "look_ahead", "bubble_factors", "hands_of"):
        monkeypatch.delattr(analysis, name)
    monkeypatch.delattr(explanation, "find_flips")
    page = client.get(CALCULATOR)
    assert "With AQo" in page.text
    assert all(f"/part/{name}/" in page.text for name in views.PARTS)


def test_each_part_loads_alone_or_on_a_page_of_its_own(client):
    page, ahead = client.get(CALCULATOR), look_ahead(OPENING)
    expected = {
        "second_look": [cash(abs(ahead.gain), "$"), cash(ahead.error, "$")],
        "worth_ahead": [cash(value, "$") for value in ahead.values],
        "working": ["What would change it"],
        "bubble_factors": ['class="is-high"'],
        "seat_ranges": ["Call CO + BTN"],
    }
    for name, texts in expected.items():
        alone, whole = part(client, page, name).text, client.get(page.context["parts"][name]).text
        assert all(text in alone and text in whole for text in texts), name
        assert ("<html" in alone, "<html" in whole) == (False, True)
    assert client.get(f"{CALCULATOR}part/other/").status_code == 404
    assert client.get(f"{CALCULATOR}part/working/?v=3", headers=HTMX).status_code == 422


def test_ten_players_are_looked_ahead_for_until_the_browser_leaves(client):
    table = replace(OPENING, seats=(Seat(3000),) * 10, shover=8, hero=9, most_all_in=2)
    page = client.get(link_to(table))
    assert "Looking once round the table" in page.text
    gone = {"waitress.client_disconnected": lambda: True}
    assert part(client, page, "second_look", **gone).status_code == 429


def test_an_average_stack_elsewhere_is_spread_and_this_answer_depends_on_it(client):
    page = client.get(CALCULATOR, fields_for(EQUAL_FIELD) | BY_AVERAGE)
    assert page.context["price"].gain < 0 < price_decision(EQUAL_FIELD).gain
    assert "turns on how short the stacks" in part(client, page, "second_look").text
    assert "Once round the table" not in part(client, page, "worth_ahead").text


def test_an_old_link_keeps_equal_stacks_elsewhere_and_so_do_its_parts(client):
    page = client.get(CALCULATOR, fields_for(EQUAL_FIELD) | BY_AVERAGE | {"v": "2"})
    again = client.get(CALCULATOR, page.context["form"].data)
    for each in (page, again, part(client, page, "working")):
        assert each.context["scene"].spot.other_tables == (Seat(25_100),) * 47
        assert each.context["price"].gain == pytest.approx(price_decision(EQUAL_FIELD).gain)
    assert "Trying other stacks" not in page.text


def test_a_price_that_the_cap_of_three_breaks_is_flagged(client):
    capped = Spot.from_dict(known("capped"))
    assert "Do not rely on this price" in client.get(link_to(capped)).text


def test_a_busy_server_still_gives_the_form(client, monkeypatch):
    monkeypatch.setattr(limits.HEAVY_SLOTS, "total", 0)
    page = client.get(CALCULATOR, fields_for(OPENING) | {"stack1": "12.5k"}, headers=BROWSER)
    assert (page.status_code, page["Retry-After"]) == (429, "1")
    assert 'value="12.5k"' in page.text
    assert 'id="pending"' in page.text


def test_a_browser_gets_the_form_first_where_the_field_is_large(client):
    fields = fields_for(OPENING) | {"other_count": "120", "other_average": "3000"}
    assert 'id="pending"' in client.get(CALCULATOR, fields, headers=BROWSER).text
    assert "With AQo" in client.get(CALCULATOR, fields | {"wait": 1}, headers=BROWSER).text
    assert "With AQo" in client.get(CALCULATOR, fields).text
