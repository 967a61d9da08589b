from django.urls import path

from games.hilo import views

app_name = "hilo"
urlpatterns = [
    path("", views.board, name="board"),
    path("bet/", views.bet, name="bet"),
    path("move/", views.move, name="move"),
]
