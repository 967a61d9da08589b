from django.urls import path

from games.verifier import views

app_name = "verifier"
urlpatterns = [
    path("", views.verify, name="verify"),
    path("lookup.json", views.look_up, name="look_up"),
    path("offline.html", views.offline_file, name="offline"),
]
