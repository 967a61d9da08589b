"""Prize structures that a player has saved, and gives to many tournaments at once."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import forms
from django.db.models import Case, Min, When
from django.utils.translation import gettext_lazy as _

from games.decisions.amount_fields import MONEY, payouts_from
from games.hands.details import TYPICAL, Details, check_currency
from games.hands.models import PrizeStructure, Tournament
from games.hands.stages import regrade
from games.poker.pasted.prizes import read_prizes
from games.table.models import Player
from games.table.players.accounts import holding
from games.text import InputError

MOST_OFFERED = 200


def prizes_in(typed: Mapping[str, str]) -> dict[str, str]:
    """Of all a tournament's details, the fields that a structure keeps."""
    return {name: typed.get(name, "").strip() for name in ("prizes", "preset")}


def save(player: Player, name: str, typed: dict[str, str]) -> None:
    with holding(player.pk):
        player.structures.update_or_create(defaults={"typed": prizes_in(typed)}, name=name)


def payouts_at(tournament: Tournament, prizes: str, preset: str) -> list[float]:
    """Empty while the tournament lacks a pool or entries that they are worked out from."""
    details = Details.of(tournament)
    if preset == TYPICAL:
        return details.typical_payouts
    amounts = read_prizes(prizes or preset)
    check_currency(tournament, amounts)
    if not details.prize_pool and any(amount.unit == "%" for amount in amounts):
        return []
    # Bare numbers were accepted as money when they were saved.
    payouts = payouts_from(amounts, details.prize_pool, has_bounties=False, meaning=MONEY)
    details.check_ladder(payouts)
    return payouts


def apply(structure: PrizeStructure, tournament: Tournament) -> bool:
    """Replace its prizes, and nothing else. Returns whether it now has these.

    If it lacks a figure that they need, one with no prizes keeps the set until that figure comes.
    """
    with holding(tournament.player_id):
        tournament.refresh_from_db()
        payouts = payouts_at(tournament, **structure.typed)
        if not payouts and Details.of(tournament).payouts:
            raise lack_of_figures(tournament)
        is_typical = structure.typed["preset"] == TYPICAL
        tournament.details |= {"payouts": payouts, "are_prizes_typical": is_typical}
        tournament.typed |= structure.typed
        regrade(tournament, details=tournament.details, typed=tournament.typed)
    return bool(payouts)


def lack_of_figures(tournament: Tournament) -> InputError:
    if Details.of(tournament).prize_pool:
        return InputError("These prizes need its entries, so it keeps the ones that it had.")
    return InputError("These prizes need its prize pool, so it keeps the ones that it had.")


def apply_if_waiting(tournament: Tournament) -> None:
    """A summary may have brought the pool or the entries that its prizes were waiting for."""
    with holding(tournament.player_id), suppress(InputError):
        tournament.refresh_from_db()
        if tournament.details.get("payouts") == []:
            apply(PrizeStructure(typed=prizes_in(tournament.typed)), tournament)


class TournamentsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = forms.CheckboxSelectMultiple

    def label_from_instance(self, tournament: Any) -> str:
        notes = [(tournament.started or "")[:16], _("has prizes") if tournament.has_prizes else ""]
        return " · ".join(map(str, [tournament, *filter(None, notes)]))


class ApplyForm(forms.Form):
    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data)
        self.fields["structure"] = forms.ModelChoiceField(
            player.structures.all(), label=_("Prize structure"), empty_label=None
        )
        dated = player.tournaments.annotate(started=Min("hands__played_at")).exclude(started=None)
        # Those with no details come first, so that in time every one is offered.
        has_details = Case(When(details__has_key="payouts", then=1), default=0)
        offered = dated.order_by(has_details, "-started").values_list("pk", flat=True)
        self.fields["tournaments"] = TournamentsField(
            dated.filter(pk__in=list(offered[:MOST_OFFERED])).order_by("-started"),
            label=_("Tournaments"),
            error_messages={"required": _("Tick at least one tournament.")},
        )
