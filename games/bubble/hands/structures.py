"""Prize structures that a player has saved, and gives to many tournaments at once."""

from typing import Any

from django import forms
from django.db.models import Case, Min, When
from django.utils.translation import gettext_lazy as _

from games.bubble.hands.details import usual_knockouts
from games.bubble.hands.details_forms import PrizesForm, initial_details
from games.bubble.hands.stages import regrade
from games.bubble.models import PrizeStructure, Tournament
from games.table.models import Player

SHARED = (
    "prizes", "preset", "prize_pool", "one_table", "starting_stack", "knockouts", "average_bounty",
    "starting_bounty", "figure",
)  # fmt: skip
MOST_OFFERED = 200


def save(player: Player, name: str, typed: dict[str, str]) -> None:
    shared = {field: typed.get(field, "") for field in SHARED}
    player.structures.update_or_create(defaults={"typed": shared}, name=name)


def apply(structure: PrizeStructure, tournament: Tournament) -> str:
    """Returns why it does not fit, if it does not. A tournament keeps a pool of its own."""
    own = initial_details(tournament)
    typed = own | structure.typed
    typed["prize_pool"] = own["prize_pool"] or typed["prize_pool"]
    # A structure saved from hands that list their bounties has none to give to a plain tournament.
    if usual_knockouts(tournament) == "none" and not typed["average_bounty"]:
        typed |= {name: own.get(name, "") for name in ("knockouts", "average_bounty")}
    form = PrizesForm(tournament, typed)
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        return f"{form[name].label}: {errors[0]}"
    regrade(tournament, tournament.hands.all(), **form.changes())
    return ""


class StructureForm(forms.Form):
    structure = forms.ModelChoiceField(
        PrizeStructure.objects.none(), label=_("Prize structure"), empty_label=None
    )

    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data)
        self.fields["structure"].queryset = player.structures.all()  # type: ignore[attr-defined]


class TournamentsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = forms.CheckboxSelectMultiple

    def label_from_instance(self, tournament: Any) -> str:
        notes = [(tournament.started or "")[:16], _("has prizes") if tournament.has_prizes else ""]
        return " · ".join(map(str, [tournament, *filter(None, notes)]))


class ApplyForm(StructureForm):
    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(player, data)
        dated = player.tournaments.annotate(started=Min("hands__played_at")).exclude(started=None)
        # Those with no details come first, so that in time every one is offered.
        has_details = Case(When(details__has_key="payouts", then=1), default=0)
        offered = dated.order_by(has_details, "-started").values_list("pk", flat=True)
        self.fields["tournaments"] = TournamentsField(
            dated.filter(pk__in=list(offered[:MOST_OFFERED])).order_by("-started"),
            label=_("Tournaments"),
            error_messages={"required": _("Tick at least one tournament.")},
        )
