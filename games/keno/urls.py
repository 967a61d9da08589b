from django.urls import path

from games.keno import views

app_name = "keno"
urlpatterns = [
    path("", views.board, name="board"),
    path("bet/", views.bet, name="bet"),
    path("draft/", views.draft, name="draft"),
]
