import json
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe
from django.views.i18n import JSONCatalog

from games.fair.chain import HASH, normalise_hash
from games.table.apps import installed_games
from games.table.errors import translate
from games.table.models import Round
from games.table.players import guests
from games.verifier import lookup, offline
from games.verifier.operators.schemes import SCHEMES
from games.verifier.server_checks import check_on_server


def form_choices() -> dict[str, Any]:
    schemes = [
        {
            "name": name,
            "label": f"{each.operator} · {translate(each.title)}",
            "fields": each.form_fields,
        }
        for name, each in SCHEMES.items()
    ]
    return {"games": installed_games(), "schemes": schemes}


@require_http_methods(["GET", "HEAD", "POST"])
def verify(request: HttpRequest) -> HttpResponse:
    player = guests.find_player(request)
    context: dict[str, Any] = {**form_choices(), "typed": request.POST, "player": player}
    if request.method == "POST":
        typed = {key: str(request.POST[key]) for key in request.POST}
        context["finding"] = check_on_server(player, typed)
    elif wanted := request.GET.get("round", "").replace("\0", ""):
        played = Round.objects.settled().filter(public_id=wanted).first()
        text = played.receipt_json if played else f"/rounds/{wanted[:32]}/"
        commitment = request.GET.get("commitment", "")
        context["typed"] = {"way": "paste", "text": text, "commitment": commitment}
    return render(request, "verifier/verify.html", context)


@require_safe
def look_up(request: HttpRequest) -> HttpResponse:
    wanted = normalise_hash(request.GET.get("hash", ""))
    if not HASH.fullmatch(wanted):
        raise Http404
    played = lookup.own_round(guests.find_player(request), wanted)
    if played is None:
        return JsonResponse({"receipt": None})
    choices = lookup.choices_for(wanted, played, request.GET.get("commitment", ""))
    return JsonResponse({"receipt": played.receipt, "choices": choices})


@require_safe
def offline_file(request: HttpRequest) -> HttpResponse:
    catalog = JSONCatalog.as_view(packages=["casino"])(request)
    context = {
        **offline.parts(),
        **form_choices(),
        "catalog": json.loads(catalog.getvalue()),
        "is_offline": True,
    }
    response = render(request, "verifier/offline.html", context)
    response["Content-Security-Policy"] = f"{context['policy']}; frame-ancestors 'none'"
    response["Content-Disposition"] = str(
        content_disposition_header(True, "glasshouse-verifier.html")
    )
    return response
