from django.http import HttpResponse
from django.urls import include, path

urlpatterns = [path("", include("casino.urls")), path("bare/", lambda request: HttpResponse("ok"))]
