"""One of the player's own tournaments, and one of its hands."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.bubble.explain.questions import question_context
from games.bubble.hands import grader, importing, stages, structures
from games.bubble.hands.details_forms import DetailsForm
from games.bubble.hands.hand_form import HandForm
from games.bubble.hands.records import hand_from
from games.bubble.hands.replayer import Replayer
from games.bubble.hands.stack_chart import stack_chart
from games.bubble.hands.summary import page_of
from games.bubble.models import ImportedHand, Question
from games.poker.tournament.spot import position_names
from games.table import limits
from games.table.players import guests
from games.table.web import see_other, status_of

REFUSALS_SHOWN = 5
page_or_form = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


@page_or_form
def tournament(request: HttpRequest, public_id: str) -> HttpResponse:
    own = get_object_or_404(guests.require_player(request).tournaments, public_id=public_id)
    form = DetailsForm(own, stages.TournamentRun.through(own), posted(request))
    if form.is_valid():
        stages.regrade(own, own.hands.all(), **form.changes())
        if name := form.cleaned_data["save_as"]:
            structures.save(own.player, name, form.typed)
        return see_other(reverse("bubble:hands"))
    hands = stages.in_order(own.hands.all())
    context = {
        "tournament": own,
        "started": hands.values_list("played_at", flat=True).first(),
        "form": form,
        "chart": stack_chart(own),
        "page": page_of(hands, request.GET.get("page")),
    }
    return render(request, "bubble/hands/tournament.html", context, status=status_of(form))


@page_or_form
def apply_structure(request: HttpRequest) -> HttpResponse:
    form = structures.ApplyForm(guests.require_player(request), posted(request))
    if not form.is_valid():
        return render(request, "bubble/hands/prizes.html", {"form": form}, status=status_of(form))
    structure, chosen = form.cleaned_data["structure"], form.cleaned_data["tournaments"]
    refusals = [f"{each}. {why}" for each in chosen if (why := structures.apply(structure, each))]
    counts = {"done": len(chosen) - len(refusals), "all": len(chosen)}
    messages.info(request, _("Tournaments given these prizes: %(done)s of %(all)s.") % counts)
    for refusal in refusals[:REFUSALS_SHOWN]:
        messages.warning(request, refusal)
    return see_other(reverse("bubble:hands"))


@require_POST
def delete_structure(request: HttpRequest) -> HttpResponse:
    form = structures.StructureForm(guests.require_player(request), request.POST)
    if form.is_valid():
        form.cleaned_data["structure"].delete()
    return see_other(reverse("bubble:prizes"))


def own_hand(request: HttpRequest, public_id: str) -> ImportedHand:
    seated = importing.hands_of(guests.require_player(request)).filter(table__has_key="seats")
    return get_object_or_404(seated.select_related("tournament", "question"), public_id=public_id)


def neighbours_of(own: ImportedHand) -> dict[str, ImportedHand | None]:
    hands = stages.in_order(own.tournament.hands.filter(table__has_key="seats"))
    is_earlier = Q(played_at__lt=own.played_at) | Q(played_at=own.played_at, pk__lt=own.pk)
    return {
        "earlier": hands.filter(is_earlier).last(),
        "later": hands.exclude(is_earlier).exclude(pk=own.pk).first(),
    }


def hand_context(own: ImportedHand) -> dict[str, Any]:
    players = zip(position_names(len(own.names)), own.names, strict=True)
    context: dict[str, Any] = {"hand": own, "players": list(players), **neighbours_of(own)}
    if own.record:
        replayer = Replayer(hand_from(own.record))
        turns = sum(each["seat"] == own.table["hero"] for each in own.table.get("actions", []))
        start = replayer.before_turn(turns) if own.answer else 0
        context |= {"replayer": replayer, "start": start}
    if own.question and not own.left_out:
        context |= question_context(own.question, is_answered=True) | {"attempt": own.attempt}
    return context


def graded_now(request: HttpRequest, public_id: str) -> ImportedHand:
    """A hand that is opened does not wait for its turn."""
    stages.stage(own_hand(request, public_id).tournament)
    if (own := own_hand(request, public_id)).is_pending:
        grader.grade(own)
        return own_hand(request, public_id)
    return own


@page_or_form
@limits.heavy_view(limits.SOLVER)
def hand(request: HttpRequest, public_id: str) -> HttpResponse:
    own = graded_now(request, public_id)
    form = HandForm(own, posted(request))
    if form.is_valid():
        row = own.tournament.hands.filter(pk=own.pk)
        with transaction.atomic():
            stages.regrade(own.tournament, row)
            row.update(**form.changes())
        return see_other(own.get_absolute_url())
    context = hand_context(own) | {"form": form}
    return render(request, "bubble/hands/hand.html", context, status=status_of(form))


@require_POST
def queue(request: HttpRequest, public_id: str) -> HttpResponse:
    own = own_hand(request, public_id)
    if own.question_id and not own.missing:
        # One that is already scheduled keeps its date and its streak.
        Question.objects.filter(pk=own.question_id, due_at=None).update(
            due_at=timezone.now(), streak=0
        )
    return see_other(own.get_absolute_url())


@require_POST
def delete(request: HttpRequest, public_id: str | None = None) -> HttpResponse:
    """Delete one hand, one tournament, or with no id, every hand."""
    player = guests.require_player(request)
    hands, tournaments = importing.hands_of(player), player.tournaments.all()
    if public_id:
        hands = hands.filter(Q(public_id=public_id) | Q(tournament__public_id=public_id))
        named = Q(public_id=public_id) | Q(pk__in=set(hands.values_list("tournament", flat=True)))
        tournaments = tournaments.filter(named)
    importing.delete(hands)
    tournaments.filter(hands=None).delete()
    return see_other(reverse("bubble:hands"))
