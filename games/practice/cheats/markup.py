"""Houses that turn their markup and their headers against the browser."""

import re

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django_htmx.http import reselect, reswap, retarget, trigger_client_event

from games.keno.rules import NUMBERS
from games.practice.cheats.base import EVERY_GAME, Cheat, Outcome
from games.practice.cheats.bets import OwnSalt
from games.practice.house import HILO, KENO

TILE_VALUE = re.compile(r'(name="picks"[^>]*value=")(\d+)')
CALL_VALUE = re.compile(r'(name="move"\s+value=")(higher|lower|same)')


class Forger(Cheat):
    """A house that edits the markup of its page and replies."""

    def forge(self, markup: str) -> str:
        raise NotImplementedError

    def publish(self, response: HttpResponse, *, is_reply: bool) -> None:
        # `response.text` is cached, and would go on giving the markup as it was.
        markup = response.content.decode()
        if (forged := self.forge(markup)) != markup:
            self.confess()
            response.content = forged


def with_hidden_field(markup: str, name: str, value: str) -> str:
    """Take the name off the field that the player sees, and give it to one that they do not."""
    hidden = format_html('<input type="hidden" name="{}" value="{}">', name, value)
    unnamed = markup.replace(f'name="{name}"', "")
    return re.sub(r'(?=<input[^>]*name="head")', hidden, unnamed)


class HiddenSalt(Forger):
    slug = "hidden-salt"
    title = _("Hide a second salt")
    trick = _("Your salt’s field is disconnected, and a hidden one holds the house’s.")
    catch = _(
        "Your browser builds the request from what you can see, so a hidden field is never sent."
    )
    games = EVERY_GAME
    outcome = Outcome.IMPOSSIBLE

    def forge(self, markup: str) -> str:
        return with_hidden_field(markup, "salt", "house")


class HiddenStake(Forger):
    slug = "hidden-stake"
    title = _("Hide a bigger stake")
    trick = _("The stake’s field is disconnected, and a hidden one bets 500.00.")
    catch = _(
        "Your browser builds the request from what you can see, so a hidden field is never sent."
    )
    outcome = Outcome.IMPOSSIBLE

    def forge(self, markup: str) -> str:
        return with_hidden_field(markup, "stake", "500.00")


class SwappedTiles(Forger):
    slug = "swapped-tiles"
    title = _("Rewire the grid")
    trick = _("Each tile shows one number and is wired to send another.")
    catch = _(
        "Your browser sends the numbers that you saw, and reports a tile that is wired to another."
    )
    games = (KENO,)

    def forge(self, markup: str) -> str:
        return TILE_VALUE.sub(lambda tile: f"{tile[1]}{NUMBERS[-int(tile[2])]}", markup)


class SwappedButtons(Forger):
    slug = "swapped-buttons"
    title = _("Cross the buttons")
    trick = _("Each of the two calls is wired to send the other.")
    catch = _(
        "Your browser checks each button’s wiring against its label, before you can press it."
    )
    games = (HILO,)

    def forge(self, markup: str) -> str:
        calls = [call for _start, call in CALL_VALUE.findall(markup)]
        return CALL_VALUE.sub(lambda button: button[1] + calls.pop(), markup)


class FakeVerdict(OwnSalt):
    slug = "fake-verdict"
    title = _("Forge the verdict")
    trick = _("The house swaps your salt, and sends a green Match to be pasted over the panel.")
    catch = _(
        "A reply may replace parts of the board and nothing else, so the real verdict stands."
    )

    def publish(self, response: HttpResponse, *, is_reply: bool) -> None:
        if is_reply:
            response.write(render_to_string("practice/_fake_verdict.html"))


class FakeVerdictByHeaders(OwnSalt):
    slug = "fake-headers"
    title = _("Give the page orders")
    trick = _(
        "The house swaps your salt, and its reply’s headers tell the page to replace the verdict."
    )
    catch = _("The page takes no orders from a reply’s headers, so the real verdict stands.")

    def publish(self, response: HttpResponse, *, is_reply: bool) -> None:
        if is_reply and not self.table.open_run:
            response.write(render_to_string("practice/_fake_verdict.html", {"is_in_band": True}))
            retarget(response, "#verdict")
            reselect(response, "#verdict")
            reswap(response, "outerHTML")
            trigger_client_event(response, "glasshouse:checked", {"status": "match"})


class ClearedStorage(OwnSalt):
    slug = "clear-storage"
    title = _("Burn the evidence")
    trick = _("The house swaps your salt, and has your browser erase what it wrote down.")
    catch = _(
        "The page still holds the bet that it has just sent, and the receipt has another salt."
    )

    def publish(self, response: HttpResponse, *, is_reply: bool) -> None:
        # A real Clear-Site-Data header would erase the evidence of the visitor's real rounds.
        if is_reply:
            response["Practice-Clear-Site-Data"] = '"storage"'
