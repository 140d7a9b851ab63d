from django.http import HttpResponse
from django.urls import path

app_name = "students"
urlpatterns = [
    path("classes/<int:classroom_id>/", lambda request, **_: HttpResponse(), name="class"),
]
