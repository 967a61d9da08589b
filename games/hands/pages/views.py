"""One of the player's own tournaments, and one of its hands."""

from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.bubble.study import reviews
from games.bubble.why.context import question_context
from games.hands import grader, importing, stages, structures
from games.hands.lacking import what_it_lacks
from games.hands.models import ImportedHand, PlayedDecision, PrizeStructure, Tournament
from games.hands.pages.details_forms import PRESETS, DetailsForm
from games.hands.pages.hand_form import HandForm
from games.hands.pages.replayer import Replayer
from games.hands.pages.stack_chart import stack_chart
from games.hands.pages.summary import as_listed, page_of
from games.hands.records import hand_from
from games.poker.tournament.spot import position_names
from games.table import limits
from games.table.errors import translate
from games.table.players import guests
from games.table.players.accounts import holding
from games.table.web import see_other, status_of
from games.text import InputError

NOTES_SHOWN = 5
page_or_form = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


@page_or_form
def tournament(request: HttpRequest, public_id: str) -> HttpResponse:
    own = get_object_or_404(guests.require_player(request).tournaments, public_id=public_id)
    form = DetailsForm(own, posted(request))
    if form.is_valid():
        stages.regrade(own, **form.changes())
        if name := form.cleaned_data["save_as"]:
            structures.save(own.player, name, form.typed)
        return see_other(reverse("hands:list"))
    hands = stages.in_order(own.hands.all())
    context = {
        "tournament": own,
        "started": hands.values_list("played_at", flat=True).first(),
        "form": form,
        "lacks": what_it_lacks(own),
        "chart": stack_chart(own),
        "page": page_of(as_listed(hands), request.GET.get("page")),
    }
    return render(request, "hands/tournament.html", context, status=status_of(form))


def apply_and_report(
    request: HttpRequest, structure: PrizeStructure, chosen: list[Tournament]
) -> None:
    notes, done = [], 0
    for each in chosen:
        try:
            done += structures.apply(structure, each)
        except InputError as error:
            notes.append(f"{each}. {translate(error.phrase)}")
            continue
        if lacks := what_it_lacks(each):
            notes.append(f"{each}. {lacks}")
    counts = {"done": done, "all": len(chosen)}
    messages.info(request, _("Tournaments given these prizes: %(done)s of %(all)s.") % counts)
    for note in notes[:NOTES_SHOWN]:
        messages.warning(request, note)
    if others := len(notes[NOTES_SHOWN:]):
        more = _("Others that lack something: %(count)s. The list of tournaments says what.")
        messages.warning(request, more % {"count": others})


@page_or_form
def apply_structure(request: HttpRequest) -> HttpResponse:
    if not (player := guests.find_player(request)):
        return render(request, "hands/prizes.html")
    form = structures.ApplyForm(player, posted(request))
    if form.is_valid():
        apply_and_report(request, form.cleaned_data["structure"], form.cleaned_data["tournaments"])
        return see_other(reverse("hands:list"))
    saved = [
        (each, PRESETS.get(each.typed["preset"]) or each.typed["prizes"])
        for each in player.structures.all()
    ]
    context = {"form": form, "saved": saved}
    return render(request, "hands/prizes.html", context, status=status_of(form))


@require_POST
def delete_structure(request: HttpRequest, number: int) -> HttpResponse:
    player = guests.require_player(request)
    with holding(player.pk):
        player.structures.filter(pk=number).delete()
    return see_other(reverse("hands:prizes"))


def own_hand(request: HttpRequest, public_id: str) -> ImportedHand:
    seated = importing.hands_of(guests.require_player(request)).filter(table__has_key="seats")
    whole = seated.select_related("tournament").prefetch_related("decisions__question")
    return get_object_or_404(whole, public_id=public_id)


def decision_asked_for(request: HttpRequest, own: ImportedHand) -> PlayedDecision | None:
    """The turn that the address names, or else the costliest."""
    if not own.costliest:
        return None
    by_turn = {str(each.turn): each for each in own.decisions.all() if each.question}
    return by_turn.get(request.GET.get("turn", ""), own.costliest)


def neighbours_of(own: ImportedHand) -> dict[str, ImportedHand | None]:
    hands = stages.in_order(own.tournament.hands.filter(table__has_key="seats"))
    is_earlier = Q(played_at__lt=own.played_at) | Q(played_at=own.played_at, pk__lt=own.pk)
    return {
        "earlier": hands.filter(is_earlier).last(),
        "later": hands.exclude(is_earlier).exclude(pk=own.pk).first(),
    }


def hand_context(own: ImportedHand, decision: PlayedDecision | None) -> dict[str, Any]:
    players = zip(position_names(len(own.names)), own.names, strict=True)
    context: dict[str, Any] = {"hand": own, "players": list(players), **neighbours_of(own)}
    if own.record:
        replayer = Replayer(hand_from(own.record))
        start = replayer.before_turn(decision.turn) if decision else 0
        context |= {"replayer": replayer, "start": start}
    if decision and decision.question:
        context |= question_context(decision.question, is_answered=True, attempt=decision.attempt)
    return context | {"decision": decision}


def graded_now(request: HttpRequest, public_id: str) -> ImportedHand:
    """A hand that is opened does not wait for its turn."""
    grader.stage(own_hand(request, public_id).tournament)
    if (own := own_hand(request, public_id)).is_pending:
        grader.grade(own)
        return own_hand(request, public_id)
    return own


@page_or_form
@limits.heavy_view(limits.SOLVER)
def hand(request: HttpRequest, public_id: str) -> HttpResponse:
    own = graded_now(request, public_id)
    decision = decision_asked_for(request, own)
    spot = decision.question.spot if decision and decision.question else None
    form = HandForm(own, spot, posted(request))
    if form.is_valid():
        row = own.tournament.hands.filter(pk=own.pk)
        with stages.changing(own.tournament):
            stages.queue(row)
            row.update(**form.changes())
        return see_other((decision or own).get_absolute_url())
    context = hand_context(own, decision) | {"form": form}
    return render(request, "hands/hand.html", context, status=status_of(form))


@require_POST
def queue(request: HttpRequest, public_id: str) -> HttpResponse:
    own = own_hand(request, public_id)
    decision = decision_asked_for(request, own)
    if decision and decision.question_id and decision.can_be_queued:
        reviews.add(own.tournament.player, decision.question_id)
    return see_other((decision or own).get_absolute_url())


@require_POST
def delete(request: HttpRequest, public_id: str | None = None) -> HttpResponse:
    """Delete one hand, one tournament, or with no id, every hand."""
    player = guests.require_player(request)
    hands, tournaments = importing.hands_of(player), player.tournaments.all()
    if public_id:
        hands = hands.filter(Q(public_id=public_id) | Q(tournament__public_id=public_id))
        named = Q(public_id=public_id) | Q(pk__in=set(hands.values_list("tournament", flat=True)))
        tournaments = tournaments.filter(named)
    importing.delete(player, hands, tournaments)
    return see_other(reverse("hands:list"))
