from django.http import HttpRequest, HttpResponse
from django.urls import include, path


def bare(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok")


# Keno has no moves, and `serve` gives that address the thread that its bets run on.
urlpatterns = [path("", include("casino.urls")), path("bare/", bare), path("keno/move/", bare)]
