"""Links that have been handed out still describe the same players, and get today's answer."""

import pytest

from games.calculator.links import fields_for
from games.calculator.presets import OPENING
from games.poker.tournament import example
from games.poker.tournament.spot import Held, Seat
from games.poker.tournament.typical import typical_stacks
from tests.support import known

pytestmark = pytest.mark.django_db
CALCULATOR = "/bubble/calculator/"
FIRST_LINKS = known("first-links")["links"]
SECOND = {
    "v": "2", "stacks": "1500 2800 5600 3600", "small_blind": "200", "big_blind": "400",
    "ante": "40", "prizes": "90, 54, 36", "shover": "SB", "hero": "BB", "hand": "AQo",
}  # fmt: skip


def opened(client, *address):
    page = client.get(*address, follow=True)
    ((target, _),) = page.redirect_chain
    assert "v=3" in target
    return page


@pytest.mark.parametrize("made", FIRST_LINKS, ids=range(len(FIRST_LINKS)))
def test_a_link_from_the_first_release_keeps_its_table_and_its_currency(client, made):
    scene = opened(client, made["link"]).context["scene"]
    assert [seat.stack for seat in scene.spot.seats] == made["stacks"]
    assert (scene.spot.pool, scene.currency) == (made["pool"], made["currency"])


def test_the_lessons_first_link_is_still_the_lesson(client):
    assert opened(client, FIRST_LINKS[0]["link"]).context["scene"].spot == example.SPOT


@pytest.mark.parametrize("version", "123")
def test_the_old_switches_change_nothing(client, version):
    link = SECOND | {"v": version, "one_caller": "on", "no_folded_cards": "on"}
    assert client.get(CALCULATOR, link, follow=True).context["scene"].spot == OPENING


def test_the_field_is_spread_and_a_held_range_is_kept(client):
    extra = {"other_count": "5", "other_average": "3k", "hold-SB": "40%"}
    scene = opened(client, CALCULATOR, SECOND | extra).context["scene"]
    assert scene.spot.other_tables == tuple(map(Seat, typical_stacks(5, 3000)))
    assert (scene.spot.ranges, scene.currency) == ((Held(2, "40%"),), "")


def test_the_first_version_could_mix_currencies(client):
    mixed = SECOND | {"v": "1", "prizes": "€90, €54", "bounties": "£5"}
    assert opened(client, CALCULATOR, mixed).context["scene"].spot.bounties == 20


def test_a_list_that_cannot_be_read_is_kept_and_named(client):
    page = opened(client, CALCULATOR, SECOND | {"stacks": "1500\nlots"})
    assert (page.status_code, list(page.context["form"].errors)) == (422, ["stacks"])
    assert "1500\nlots" in page.text


def test_a_link_of_this_version_is_not_redirected(client):
    assert client.get(CALCULATOR, fields_for(OPENING)).status_code == 200
