from django.urls import path

from games.play.views import join, projector, rules, tablet

app_name = "play"
urlpatterns = [
    path("", join.code, name="join"),
    path("j/<int:session_id>/<slug:join_pass>/", join.names, name="names"),
    path("c/<slug:card_code>", join.card, name="card"),
    path("play/", tablet.screen, name="tablet"),
    path("play/leave/", tablet.leave, name="leave"),
    path("play/<slug:action>/", tablet.act, name="act"),
    path("pictures/<int:picture_id>/", tablet.picture, name="picture"),
    path("projector/<slug:projector_key>/", projector.screen, name="projector"),
    path("rules/<slug:game>/", rules.rules, name="rules"),
]
