from django.urls import path

from games.hands.pages import import_views, views

app_name = "hands"
urlpatterns = [
    path("", import_views.hands, name="list"),
    path("grade/", import_views.grade, name="grade"),
    path("prizes/", views.apply_structure, name="prizes"),
    path("prizes/<int:number>/delete/", views.delete_structure, name="delete_prizes"),
    path("delete/", views.delete, name="delete_all"),
    path("delete/<slug:public_id>/", views.delete, name="delete"),
    path("tournament/<slug:public_id>/", views.tournament, name="tournament"),
    path("<slug:public_id>/", views.hand, name="hand"),
    path("<slug:public_id>/queue/", views.queue, name="queue"),
]
