from django.urls import path

from games.bubble.calculator import pasting
from games.bubble.calculator import views as calculator
from games.bubble.course import views as course
from games.bubble.explain import views as explain
from games.bubble.hands.pages import import_views as imports
from games.bubble.hands.pages import views as hands
from games.bubble.lesson import views as lesson
from games.bubble.quiz import views as quiz
from games.bubble.ranges import views as ranges
from games.bubble.study import views as study

app_name = "bubble"
urlpatterns = [
    path("", quiz.board, name="board"),
    path("deal/", quiz.deal, name="deal"),
    path("answer/", quiz.answer, name="answer"),
    path("table/", quiz.quiz_table, name="quiz_table"),
    path("table/leave/", quiz.leave_table, name="leave_table"),
    path("filters/", quiz.save_filters, name="filters"),
    path("course/", course.course, name="course"),
    path("course/<slug:slug>/", course.chapter, name="chapter"),
    path("ranges/", ranges.new_question, name="ranges"),
    path("ranges/<int:number>/", ranges.question, name="whole_range"),
    path("lesson/", lesson.show, name="lesson"),
    path("calculator/", calculator.calculator, name="calculator"),
    path("calculator/part/<slug:name>/", calculator.part, name="spot_part"),
    path("calculator/quiz/", calculator.quiz, name="quiz_spot"),
    path("calculator/seats.json", pasting.read_seats, name="seats"),
    path("range.json", calculator.read_range, name="range"),
    path("progress/", study.show_progress, name="progress"),
    path("hands/", imports.hands, name="hands"),
    path("hands/grade/", imports.grade, name="grade"),
    path("hands/prizes/", hands.apply_structure, name="prizes"),
    path("hands/prizes/<int:number>/delete/", hands.delete_structure, name="delete_prizes"),
    path("hands/delete/", hands.delete, name="delete_hands"),
    path("hands/delete/<slug:public_id>/", hands.delete, name="delete_some_hands"),
    path("hands/tournament/<slug:public_id>/", hands.tournament, name="tournament"),
    path("hands/<slug:public_id>/", hands.hand, name="hand"),
    path("hands/<slug:public_id>/queue/", hands.queue, name="queue_hand"),
    path("why/<slug:public_id>/", explain.working, name="working"),
    path("why/<slug:public_id>/picture/", explain.picture, name="picture"),
    path("why/<slug:public_id>/ranges/", explain.rivals, name="rivals"),
    path("retry/", study.retry, name="retry"),
    path("today/", study.today, name="today"),
    path("drill/leave/", study.leave_drill, name="leave_drill"),
    path("leak/", study.drill_leak, name="leak"),
    path("review/", study.next_review, name="next_review"),
    path("review/<slug:public_id>/", study.review, name="review"),
]
