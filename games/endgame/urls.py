from django.urls import path

from games.endgame import views

app_name = "endgame"
urlpatterns = [
    path("", views.board, name="board"),
    path("start/", views.start, name="start"),
    path("stop/", views.stop, name="stop"),
    path("plan.json", views.plan, name="plan"),
    path("refresh/", views.refresh, name="refresh"),
    path("deal/", views.deal, name="deal"),
    path("answer/", views.answer, name="answer"),
    path("hold/", views.hold, name="hold"),
    path("games/", views.games, name="games"),
    path("games/<slug:public_id>/", views.summary, name="summary"),
    path("hands/<slug:public_id>/", views.hand, name="hand"),
]
