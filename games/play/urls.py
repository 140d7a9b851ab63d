from django.http import HttpResponse
from django.urls import path

app_name = "play"
urlpatterns = [
    path("", lambda request, **_: HttpResponse(), name="join"),
]
