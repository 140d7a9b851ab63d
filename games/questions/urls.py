from django.http import HttpResponse
from django.urls import path

app_name = "questions"
urlpatterns = [
    path("", lambda request, **_: HttpResponse(), name="list"),
]
