from django.urls import include, path
from django.views.generic import TemplateView
from django.views.i18n import JavaScriptCatalog

from casino import views

urlpatterns = [
    path("", TemplateView.as_view(template_name="home.html"), name="home"),
    path("translations.js", JavaScriptCatalog.as_view(packages=["casino"]), name="translations"),
    path("language/<slug:code>/", views.choose_language, name="language"),
    path("health/", views.health, name="health"),
    path("hilo/", include("games.hilo.urls")),
    path("keno/", include("games.keno.urls")),
    path("bubble/", include("games.bubble.urls")),
    path("verify/", include("games.verifier.urls")),
    path("", include("games.table.urls")),
]
