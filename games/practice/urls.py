from django.urls import include, path

from games.practice import views

app_name = "practice"
actions = [
    path("bet/", views.bet, name="bet"),
    path("move/", views.move, name="move"),
    path("refill/", views.refill, name="refill"),
    path("receipt.json", views.receipt, name="receipt"),
]
urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("<slug:game>/", views.sit_down, name="table"),
    path("<slug:game>/<slug:table_id>/", include(actions)),
]
