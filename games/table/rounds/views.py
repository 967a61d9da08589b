from collections.abc import Callable, Iterator

from django import forms
from django.core.paginator import Paginator
from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    JsonResponse,
    StreamingHttpResponse,
)
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from games.fair.chain import HASH, LENGTH
from games.table import limits
from games.table.models import Round, RoundQuerySet
from games.table.players import guests
from games.table.rounds import dealing, history
from games.table.web import status_of

PAGE_SIZE = 25
MOST_HASHES = 20
JSON = "application/json; charset=utf-8"


class PlaceForm(forms.Form):
    anchor = forms.RegexField(f"^{HASH.pattern}$")
    round = forms.IntegerField(min_value=1, max_value=LENGTH)


class ProofForm(forms.Form):
    hashes = forms.RegexField(
        f"^{HASH.pattern}( {HASH.pattern}){{,{MOST_HASHES - 1}}}$",
        error_messages={"invalid": f"Give 1 to {MOST_HASHES} hashes, with a space between them."},
    )


@require_safe
def round_page(request: HttpRequest, public_id: str) -> HttpResponse:
    played = get_object_or_404(Round.objects.settled(), public_id=public_id)
    return render(request, "table/rounds/round.html", {"round": played})


@require_safe
def round_receipt(request: HttpRequest, public_id: str) -> HttpResponse:
    played = get_object_or_404(Round.objects.settled(), public_id=public_id)
    return HttpResponse(played.receipt_json, content_type=JSON)


@require_safe
def own_receipt(request: HttpRequest) -> HttpResponse:
    """The receipt at one place on one of the visitor's own chains, for the panel to follow."""
    form, player = PlaceForm(request.GET), guests.find_player(request)
    if player is None or not form.is_valid():
        raise Http404
    chain = get_object_or_404(player.chains, anchor=form.cleaned_data["anchor"])
    played = get_object_or_404(
        Round.objects.settled(), chain=chain, number=form.cleaned_data["round"]
    )
    return HttpResponse(played.receipt_json, content_type=JSON)


@require_POST
def prove_rollback(request: HttpRequest) -> HttpResponse:
    """For a panel that already holds hashes which the house seems to think are secret."""
    form, player = ProofForm(request.POST), guests.require_player(request)
    if not form.is_valid():
        return JsonResponse(form.errors, status=status_of(form))
    hashes = form.cleaned_data["hashes"].split()
    return JsonResponse({"retired": dealing.retire_if_rolled_back(player, hashes)})


@require_safe
def history_page(request: HttpRequest) -> HttpResponse:
    form, player = history.HistoryFilter(request.GET), guests.find_player(request)
    rounds = form.rounds_of(player).reverse().defer("state")
    page = Paginator(rounds, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "player": player, "loss": guests.loss_of(request)}
    return render(request, "table/rounds/history.html", context, status=status_of(form))


def export(
    request: HttpRequest, chunks: Callable[[RoundQuerySet], Iterator[str]], name: str, kind: str
) -> HttpResponseBase:
    form = history.HistoryFilter(request.GET)
    if not form.is_valid():
        return history_page(request)
    rounds = form.rounds_of(guests.find_player(request))
    stream = chunks(rounds)
    if history.is_long(rounds):
        stream = limits.heavy_stream(request, limits.EXPORTS, stream)
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return StreamingHttpResponse(stream, content_type=kind, headers=headers)


@require_safe
def history_json(request: HttpRequest) -> HttpResponseBase:
    return export(request, history.json_chunks, "glasshouse-history.json", JSON)


@require_safe
def history_csv(request: HttpRequest) -> HttpResponseBase:
    return export(request, history.csv_chunks, "glasshouse-history.csv", "text/csv; charset=utf-8")
