from django.http import HttpResponse
from django.urls import path

app_name = "reports"
urlpatterns = [
    path("", lambda request, **_: HttpResponse(), name="home"),
    path("sessions/<int:session_id>/", lambda request, **_: HttpResponse(), name="session"),
]
