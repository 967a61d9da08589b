from django.urls import path

from games.bubble.views import calculator, lesson, quiz, study

app_name = "bubble"
urlpatterns = [
    path("", quiz.board, name="board"),
    path("deal/", quiz.deal, name="deal"),
    path("answer/", quiz.answer, name="answer"),
    path("lesson/", lesson.show, name="lesson"),
    path("calculator/", calculator.calculator, name="calculator"),
    path("range.json", calculator.read_range, name="range"),
    path("progress/", study.show_progress, name="progress"),
    path("retry/", study.retry, name="retry"),
    path("review/", study.next_review, name="next_review"),
    path("review/<slug:public_id>/", study.review, name="review"),
]
