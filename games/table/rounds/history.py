"""A player's settled rounds: filtered for the page, and streamed as JSON or CSV."""

import csv
import io
import json
from collections.abc import Iterator
from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.table.apps import installed_games
from games.table.models import Player, Round, RoundQuerySet

BATCH = 500
SALT_PREFIX = "s:"
LEADING_COLUMNS = ("format", "game", "anchor", "round", "head", "link", "salt")
TRAILING_COLUMNS = ("void", "played_at")


def game_choices() -> list[tuple[str, Any]]:
    return [("", _("All games")), *((game.label, game.verbose_name) for game in installed_games())]


class HistoryFilter(forms.Form):
    game = forms.ChoiceField(label=_("Game"), choices=game_choices, required=False)
    result = forms.ChoiceField(
        label=_("Result"),
        required=False,
        choices=[
            ("", _("Any result")),
            ("won", _("Won")),
            ("lost", _("Lost")),
            ("even", _("Stake back")),
            ("void", _("Void")),
        ],
    )
    since = forms.DateField(
        label=_("From (UTC)"), required=False, widget=forms.DateInput({"type": "date"})
    )
    until = forms.DateField(
        label=_("To (UTC)"), required=False, widget=forms.DateInput({"type": "date"})
    )

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            self.add_error("until", _("The last day is before the first."))

    def rounds_of(self, player: Player | None) -> RoundQuerySet:
        """The player's settled rounds that pass the filter, oldest first."""
        if player is None or not self.is_valid():
            return Round.objects.none()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        lookups = {"game": "game", "since": "played_at__date__gte", "until": "played_at__date__lte"}
        rounds = Round.objects.settled().filter(
            player=player, **{lookups[name]: chosen[name] for name in chosen.keys() & lookups}
        )
        if "result" in chosen:
            rounds = rounds.with_result(chosen["result"])
        return rounds.order_by("played_at", "id")


def is_long(rounds: RoundQuerySet) -> bool:
    """Whether an export takes several batches. One costs no more than a page does."""
    return rounds[BATCH:].exists()


def receipt_batches(rounds: RoundQuerySet) -> Iterator[list[str]]:
    """Each batch is its own query, so a slow download holds no cursor or snapshot open."""
    rows = rounds.values_list("played_at", "id", "receipt_json")
    batch = list(rows[:BATCH])
    while batch:
        yield [row[2] for row in batch]
        time, last_id = batch[-1][:2]
        batch = list(
            rows.filter(Q(played_at__gt=time) | Q(id__gt=last_id), played_at__gte=time)[:BATCH]
        )


def json_chunks(rounds: RoundQuerySet) -> Iterator[str]:
    yield "["
    for index, batch in enumerate(receipt_batches(rounds)):
        yield "," * (index > 0) + "\n" + ",\n".join(batch)
    yield "\n]\n"


def csv_columns() -> list[str]:
    by_game = (key for game in installed_games() for key in game.receipt_keys)
    return [*LEADING_COLUMNS, *dict.fromkeys(by_game), *TRAILING_COLUMNS]


def csv_cell(key: str, value: Any) -> str:
    if key == "salt":
        # The prefix stops a spreadsheet from running `=1+1`, or reading `007` as 7.
        return f"{SALT_PREFIX}{value}"
    # Text that would be read back as a list or an object is written in JSON's quotes.
    if value is None or (isinstance(value, str) and not value.startswith(("[", "{"))):
        return value or ""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def csv_chunks(rounds: RoundQuerySet) -> Iterator[str]:
    columns = csv_columns()
    # Without a byte-order mark, Excel reads a UTF-8 salt as Windows-1252.
    yield "\ufeff" + ",".join(columns) + "\r\n"
    for batch in receipt_batches(rounds):
        text = io.StringIO()
        # Every cell is quoted, or a spreadsheet that splits on semicolons would cut a salt in two.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
            [csv_cell(key, receipt.get(key)) for key in columns]
            for receipt in map(json.loads, batch)
        )
        yield text.getvalue()
