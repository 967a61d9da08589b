from django.urls import include, path
from django.views.generic import TemplateView

from casino import views
from games.table.apps import installed_games

urlpatterns = [
    path("", TemplateView.as_view(template_name="home.html"), name="home"),
    path("translations/<slug:code>.js", views.translations, name="translations"),
    path("language/<slug:code>/", views.choose_language, name="language"),
    path("health/", views.health, name="health"),
    *(path(f"{game.label}/", include(f"{game.name}.urls")) for game in installed_games()),
    path("bubble/", include("games.calculator.urls")),
    path("bubble/hands/", include("games.hands.urls")),
    path("catch/", include("games.practice.urls")),
    path("verify/", include("games.verifier.urls")),
    path("", include("games.table.urls")),
]
handler400 = views.bad_request
