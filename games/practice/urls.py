from django.urls import include, path

from games.practice import views

app_name = "practice"
actions = [
    path("refill/", views.start_afresh),
    path("start/", views.start_afresh),
    path("receipt.json", views.receipt, name="receipt"),
    path("<slug:action>/", views.play),
]
urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("<slug:game>/", views.sit_down, name="table"),
    path("<slug:game>/<slug:table_id>/", include(actions)),
]
