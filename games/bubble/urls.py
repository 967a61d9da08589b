from django.urls import path

from games.bubble.views import quiz

app_name = "bubble"
urlpatterns = [
    path("", quiz.board, name="board"),
    path("deal/", quiz.deal, name="deal"),
    path("answer/", quiz.answer, name="answer"),
]
