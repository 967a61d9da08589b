"""Bringing hands in, and the page that lists them."""

from collections import defaultdict
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh, retarget

from games.hands import grader
from games.hands.importing import Import, hands_of
from games.hands.pages.summary import grading_of, review_of
from games.poker.histories.files import MAX_BYTES
from games.poker.histories.hand import Skipped
from games.poker.histories.reading import Reading, read_files
from games.table import limits
from games.table.errors import translate
from games.table.models import Player
from games.table.players import guests
from games.table.web import HtmxRequest, see_other
from games.text import InputError, excerpt

REASONS_SHOWN = 10


def show_hands(request: HtmxRequest, status: int = HTTPStatus.OK, **context: Any) -> HttpResponse:
    if player := guests.find_player(request):
        context |= review_of(player, request.GET.dict())
    return render(request, "hands/list.html", context, status=status)


def report_import(request: HtmxRequest, reading: Reading, new: int = 0) -> None:
    known = len(reading.hands) - new
    counts = {"new": new, "known": known, "skipped": len(reading.skipped)}
    lines = [_("New hands: %(new)s. Already here: %(known)s. Skipped: %(skipped)s.") % counts]
    if reading.summaries:
        lines.append(_("Tournament summaries: %(count)s.") % {"count": len(reading.summaries)})
    messages.info(request, " ".join(lines))
    # What failed in the same way is one line, which names the first such hand and its file.
    kinds: defaultdict[object, list[Skipped]] = defaultdict(list)
    for skipped in reading.skipped:
        kinds[skipped.phrase.template, skipped.phrase.values.get("room")].append(skipped)
    for first, *others in sorted(kinds.values(), key=len, reverse=True)[:REASONS_SHOWN]:
        source = f"{excerpt(first.source)}: " if first.source else ""
        times = f" (×{len(others) + 1})" if others else ""
        messages.warning(request, f"{source}{translate(first.phrase)}{times}")


def store(request: HtmxRequest, reading: Reading) -> None:
    batch = Import(guests.seat_player(request), reading)
    batch.check_room()
    try:
        limits.count(request, limits.STORED_HANDS, batch.size)
    except limits.TooManyError as error:
        raise InputError(
            "One address can store up to 100,000 new hands a day. Import the rest tomorrow."
        ) from error
    batch.save()
    report_import(request, reading, batch.new)


def import_hands(request: HtmxRequest) -> bool:
    """Returns whether anything could be read."""
    text = request.POST.get("text", "")
    files = [(upload.name or "", upload.read()) for upload in request.FILES.getlist("files")]
    if text.strip():
        files.append(("", text.encode()))
    if not files:
        raise InputError("Paste some hands, or choose a file.")
    with limits.heavy_work(request, limits.IMPORTS):
        reading = read_files(files)
        if is_read := bool(reading.hands or reading.summaries):
            store(request, reading)
        else:
            report_import(request, reading)
    return is_read


@limits.accepts_bytes(MAX_BYTES)
@require_http_methods(["GET", "HEAD", "POST"])
def hands(request: HtmxRequest) -> HttpResponse:
    if request.method != "POST":
        return show_hands(request)
    try:
        is_read = import_hands(request)
    except InputError as error:
        return show_hands(
            request, HTTPStatus.UNPROCESSABLE_ENTITY, errors=[translate(error.phrase)]
        )
    if not is_read:
        # A redirect would empty the box, and the player may want to mend what they pasted.
        return show_hands(request, HTTPStatus.UNPROCESSABLE_ENTITY)
    return see_other(reverse("hands:list"))


def after_grading(request: HtmxRequest, player: Player) -> HttpResponse:
    """Only the progress bar, until grading ends or has doubled what the page's list shows."""
    grading, listed = grading_of(hands_of(player)), request.POST.get("listed", "")[:9]
    if not grading["total"]:
        return HttpResponseClientRefresh()
    if listed.isdecimal() and grading["done"] < min(2 * int(listed), grading["total"]):
        return render(request, "hands/_grading.html", {"grading": grading, "listed": listed})
    review = review_of(player, request.GET.dict())
    return retarget(render(request, "hands/_review.html", review), "#review")


@require_POST
@limits.heavy_view(limits.SOLVER)
def grade(request: HtmxRequest) -> HttpResponse:
    if player := guests.find_player(request):
        # If another tab deletes the hands or the wallet, the page goes on to show what is left.
        with suppress(ObjectDoesNotExist):
            grader.grade_some(player)
    if not request.htmx:
        return see_other(reverse("hands:list"))
    return after_grading(request, player) if player else HttpResponseClientRefresh()
