from django.http import HttpResponse
from django.urls import path

app_name = "classrooms"
urlpatterns = [
    path("sign-in/", lambda request, **_: HttpResponse(), name="sign-in"),
    path("sign-out/", lambda request, **_: HttpResponse(), name="sign-out"),
    path("classes/", lambda request, **_: HttpResponse(), name="list"),
    path("classes/new/", lambda request, **_: HttpResponse(), name="new"),
    path("account/", lambda request, **_: HttpResponse(), name="account"),
]
