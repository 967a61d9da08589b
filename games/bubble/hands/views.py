"""The player's own tournament hands."""

from collections import defaultdict
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.bubble.explain.questions import question_context
from games.bubble.hands import grader, importing
from games.bubble.hands.forms import DetailsForm, HandForm
from games.bubble.hands.summary import review_of
from games.bubble.models import ImportedHand, Question
from games.poker.histories.files import MAX_BYTES
from games.poker.histories.hand import Skipped
from games.poker.histories.reading import Reading, read_files
from games.table import limits
from games.table.errors import translate
from games.table.players import guests
from games.table.web import HtmxRequest, see_other, status_of
from games.text import InputError, excerpt

REASONS_SHOWN = 10
page_or_form = require_http_methods(["GET", "HEAD", "POST"])


def show_hands(request: HtmxRequest, status: int = HTTPStatus.OK, **extra: Any) -> HttpResponse:
    player = guests.find_player(request)
    context = review_of(player, request.GET.dict()) if player else {}
    template = "bubble/hands/_review.html" if request.htmx else "bubble/hands/list.html"
    return render(request, template, context | extra, status=status)


def report_import(request: HtmxRequest, reading: Reading, new: int) -> None:
    counts = {"new": new, "known": len(reading.hands) - new, "skipped": len(reading.skipped)}
    messages.info(
        request, _("New hands: %(new)s. Already here: %(known)s. Skipped: %(skipped)s.") % counts
    )
    if reading.summaries:
        messages.warning(request, _("A tournament summary holds no hands."))
    # What failed in the same way is one line, which names the first such hand and its file.
    kinds: defaultdict[object, list[Skipped]] = defaultdict(list)
    for skipped in reading.skipped:
        kinds[skipped.phrase.template, skipped.phrase.values.get("room")].append(skipped)
    for first, *others in sorted(kinds.values(), key=len, reverse=True)[:REASONS_SHOWN]:
        source = f"{excerpt(first.source)}: " if first.source else ""
        times = f" (×{len(others) + 1})" if others else ""
        messages.warning(request, f"{source}{translate(first.phrase)}{times}")


def import_hands(request: HtmxRequest) -> Reading:
    text = request.POST.get("text", "")
    files = [(upload.name or "", upload.read()) for upload in request.FILES.getlist("files")]
    if text.strip():
        files.append(("", text.encode()))
    if not files:
        raise InputError("Paste some hands, or choose a file.")
    with limits.heavy_work(request, limits.IMPORTS):
        reading = read_files(files)
        new = importing.store(guests.seat_player(request), reading.hands) if reading.hands else 0
    report_import(request, reading, new)
    return reading


@limits.accepts_bytes(MAX_BYTES)
@page_or_form
def hands(request: HtmxRequest) -> HttpResponse:
    if request.method != "POST":
        return show_hands(request)
    try:
        reading = import_hands(request)
    except InputError as error:
        return show_hands(
            request, HTTPStatus.UNPROCESSABLE_ENTITY, errors=[translate(error.phrase)]
        )
    if not reading.hands:
        # A redirect would empty the box, and the player may want to mend what they pasted.
        return show_hands(request, HTTPStatus.UNPROCESSABLE_ENTITY)
    return see_other(reverse("bubble:hands"))


@require_POST
@limits.heavy_view(limits.SOLVER)
def grade(request: HtmxRequest) -> HttpResponse:
    grader.grade_some(guests.require_player(request))
    return show_hands(request) if request.htmx else see_other(reverse("bubble:hands"))


@page_or_form
def tournament(request: HtmxRequest, public_id: str) -> HttpResponse:
    own = get_object_or_404(guests.require_player(request).tournaments, public_id=public_id)
    form = DetailsForm(own, request.POST if request.method == "POST" else None)
    if form.is_valid():
        grader.regrade(own, own.hands.all(), **form.changes())
        return see_other(reverse("bubble:hands"))
    return render(
        request,
        "bubble/hands/tournament.html",
        {"tournament": own, "form": form},
        status=status_of(form),
    )


def own_decision(request: HtmxRequest, public_id: str) -> ImportedHand:
    decisions = importing.hands_of(guests.require_player(request)).exclude(answer="")
    return get_object_or_404(
        decisions.select_related("tournament", "question"), public_id=public_id
    )


@page_or_form
@limits.heavy_view(limits.SOLVER)
def hand(request: HtmxRequest, public_id: str) -> HttpResponse:
    own = own_decision(request, public_id)
    form = HandForm(own, request.POST if request.method == "POST" else None)
    if form.is_valid():
        row = own.tournament.hands.filter(pk=own.pk)
        row.update(
            players_left=form.cleaned_data["players_left"],
            bounties=form.cleaned_data.get("bounties") or [],
        )
        grader.regrade(own.tournament, row)
        return see_other(own.get_absolute_url())
    if own.is_pending:
        grader.grade(own)
        own = own_decision(request, public_id)
    context: dict[str, Any] = {"hand": own, "form": form}
    if own.question and not own.left_out:
        context |= question_context(own.question, is_answered=True) | {"attempt": own.attempt}
        context["players"] = list(zip(own.question.spot.positions, own.names, strict=True))
    return render(request, "bubble/hands/hand.html", context, status=status_of(form))


@require_POST
def queue(request: HtmxRequest, public_id: str) -> HttpResponse:
    own = own_decision(request, public_id)
    if own.question_id and not own.missing:
        Question.objects.filter(pk=own.question_id).update(due_at=timezone.now(), streak=0)
    return see_other(own.get_absolute_url())


@require_POST
def delete(request: HtmxRequest, public_id: str | None = None) -> HttpResponse:
    """Delete one hand, one tournament, or with no id, every hand."""
    player = guests.require_player(request)
    own = importing.hands_of(player)
    importing.delete(
        own.filter(Q(public_id=public_id) | Q(tournament__public_id=public_id))
        if public_id
        else own
    )
    player.tournaments.filter(hands=None).delete()
    return see_other(reverse("bubble:hands"))
