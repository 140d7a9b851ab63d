import pytest

from tests.games.play.screens import words


@pytest.mark.parametrize(
    ("game", "says"),
    [("puss-in-boots", "Go back 8 squares"), ("moliceiro", "climb out"), ("hats", "extras")],
)
def test_each_game_has_an_illustrated_rules_page(client, game, says):
    html = client.get(f"/rules/{game}/").text
    assert says in words(html)
    assert html.count("<img") > 8


def test_a_teachers_board_has_no_public_rules_page(client):
    assert client.get("/rules/custom/").status_code == 404
