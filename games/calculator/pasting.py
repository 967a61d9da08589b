"""Reads a pasted list for the calculator's rows, and shows how it was understood."""

from typing import Any

from django.http import HttpRequest, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.decisions.amount_fields import in_plain_digits
from games.poker.pasted.amounts import write_as_typed
from games.poker.pasted.players import Meaning, PastedTable, read_bounties, read_players, table_in
from games.table.errors import translate
from games.text import InputError

# A list is read outside the limits on heavy work, so it has to be short.
LONGEST_TABLE = 2000
MEANINGS = {
    Meaning.SEAT: _("Seat"),
    Meaning.PLAYER: _("Player"),
    Meaning.STACK: _("Stack"),
    Meaning.BOUNTY: _("Bounty"),
    Meaning.UNUSED: _("Not used"),
}


def rows_for(table: PastedTable | None, text: str, *, is_of_stacks: bool) -> dict[str, Any]:
    # Whole players may have been pasted into a bounty's cell.
    has_both = table and {Meaning.STACK, Meaning.BOUNTY} <= {*table.meanings}
    if not (is_of_stacks or has_both):
        return {"stacks": [], "bounties": list(map(write_as_typed, read_bounties(text)))}
    players = read_players(text, table.meanings if table else ())
    return {
        "stacks": [write_as_typed(player.stack) for player in players],
        "bounties": [write_as_typed(player.bounty) for player in players if player.bounty],
    }


def as_understood(table: PastedTable, *, is_read: bool) -> str:
    rows = [table.grid.rows[row] for row in table.order] if is_read else table.grid.rows
    columns = [at for at, kind in enumerate(table.kinds) if kind != "empty"]
    context = {"table": table, "rows": rows, "shown": columns, "meanings": MEANINGS}
    return render_to_string("calculator/_understood.html", context)


@require_safe
def read_seats(request: HttpRequest) -> JsonResponse:
    """The query has `stacks` or `bounties`, and perhaps a `meaning` for each column."""
    typed, table = in_plain_digits(request.GET.dict()), None
    text = typed.get("stacks") or typed.get("bounties", "")
    chosen = [Meaning(each) for each in request.GET.getlist("meaning") if each in MEANINGS]
    try:
        if len(text) > LONGEST_TABLE:
            raise InputError("A table’s list is at most 2,000 characters.")
        table = table_in(text, chosen)
        reply = rows_for(table, text, is_of_stacks=bool(typed.get("stacks")))
    except InputError as error:
        reply = {"error": translate(error.phrase)}
    if table and sum(kind != "empty" for kind in table.kinds) > 1:
        reply["understood"] = as_understood(table, is_read="error" not in reply)
    return JsonResponse(reply)
