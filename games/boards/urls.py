from django.http import HttpResponse
from django.urls import path

app_name = "boards"
urlpatterns = [
    path("", lambda request, **_: HttpResponse(), name="list"),
]
