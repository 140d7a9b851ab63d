from django.http import HttpResponse
from django.urls import path

from classrooms import sign_in_views

app_name = "classrooms"
urlpatterns = [
    path("sign-in/", sign_in_views.sign_in, name="sign-in"),
    path("sign-out/", sign_in_views.sign_out, name="sign-out"),
    path("welcome/<str:token>/", sign_in_views.welcome, name="welcome"),
    path("new-password/<str:token>/", sign_in_views.new_password, name="new-password"),
    path("classes/", lambda request, **_: HttpResponse(), name="list"),
    path("classes/new/", lambda request, **_: HttpResponse(), name="new"),
    path("account/", lambda request, **_: HttpResponse(), name="account"),
]
