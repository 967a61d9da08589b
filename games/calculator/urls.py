from django.urls import path

from games.calculator import pasting, views

app_name = "calculator"
urlpatterns = [
    path("calculator/", views.calculator, name="page"),
    path("calculator/part/<slug:name>/", views.part, name="part"),
    path("calculator/quiz/", views.quiz, name="quiz"),
    path("calculator/seats.json", pasting.read_seats, name="seats"),
    path("range.json", views.read_range, name="range"),
]
