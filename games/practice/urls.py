from django.urls import path

from games.practice import views

app_name = "practice"
urlpatterns = [path("<slug:key>/", views.remark, name="remark")]
