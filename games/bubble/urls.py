from django.urls import path

from games.bubble.course import views as course
from games.bubble.lesson import views as lesson
from games.bubble.quiz import views as quiz
from games.bubble.ranges import views as ranges
from games.bubble.study import views as study
from games.bubble.why import views as why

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
    path("progress/", study.show_progress, name="progress"),
    path("why/<slug:public_id>/", why.working, name="working"),
    path("why/<slug:public_id>/picture/", why.picture, name="picture"),
    path("why/<slug:public_id>/ranges/", why.rivals, name="rivals"),
    path("retry/", study.retry, name="retry"),
    path("today/", study.today, name="today"),
    path("drill/leave/", study.leave_drill, name="leave_drill"),
    path("leak/", study.drill_leak, name="leak"),
    path("review/", study.next_review, name="next_review"),
    path("review/<slug:public_id>/", study.review, name="review"),
]
