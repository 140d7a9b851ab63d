from django.http import HttpResponse
from django.urls import path

app_name = "dashboard"
urlpatterns = [
    path("", lambda request, **_: HttpResponse(), name="home"),
    path("sessions/new/", lambda request, **_: HttpResponse(), name="new-session"),
    path("try/", lambda request, **_: HttpResponse(), name="try"),
    path("help/", lambda request, **_: HttpResponse(), name="help"),
]
