from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from games.bubble.course.chapters import CHAPTERS, worked
from games.bubble.models import Preferences
from games.bubble.study import sets
from games.table.models import Player
from games.table.players import guests
from games.table.web import see_other


def passed_by(request: HttpRequest) -> list[str]:
    saved = Preferences.objects.filter(player=guests.find_player(request)).first()
    return saved.passed if saved else []


def chapter_under_way(player: Player | None) -> str:
    """The one whose questions have been begun and not finished, if any."""
    drill = player and sets.drill_of(player)
    return drill.name if drill and drill.name in CHAPTERS and sets.set_of(drill).to_come else ""


@require_safe
def course(request: HttpRequest) -> HttpResponse:
    player, passed = guests.find_player(request), passed_by(request)
    context = {
        "chapters": CHAPTERS.values(),
        "passed": passed,
        "place": next((each for each in CHAPTERS.values() if each.slug not in passed), None),
        "under_way": chapter_under_way(player),
        "has_answered": player and player.attempts.exists(),
    }
    return render(request, "bubble/course/contents.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def chapter(request: HttpRequest, slug: str) -> HttpResponse:
    """Posting to it begins its questions, or goes on with them."""
    if slug not in CHAPTERS:
        raise Http404
    if request.method == "POST":
        if chapter_under_way(player := guests.seat_player(request)) != slug:
            sets.start(player, slug, sets.CHAPTER_SIZE)
        return see_other(reverse("bubble:board"))
    settings = list(CHAPTERS[slug].spots)
    setting = next((each for each in settings if each == request.GET.get("set")), settings[0])
    context = {
        "current_tab": "bubble:course",
        "chapter": CHAPTERS[slug],
        "setting": setting,
        "example": worked(slug, settings[0]),
        "under_way": chapter_under_way(guests.find_player(request)),
        "is_passed": slug in passed_by(request),
        **worked(slug, setting),
    }
    return render(request, f"bubble/course/{CHAPTERS[slug].number}_{slug}.html", context)
