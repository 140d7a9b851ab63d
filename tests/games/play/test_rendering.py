import pytest
from django.utils import translation

from games.play.models import Table
from games.play.screens.recent import Recent
from games.play.screens.rendering import remembered


def test_a_region_is_remembered_for_each_language_and_value():
    english = remembered("region_paused", paused=True)
    assert remembered("region_paused", paused=True) is english
    assert "<h2" not in remembered("region_paused", paused=False)
    with translation.override("pl"):
        assert remembered("region_paused", paused=True) != english


def test_a_model_is_refused_since_its_changes_would_not_show():
    with pytest.raises(TypeError):
        remembered("region_paused", paused=Table(pk=1))


@pytest.mark.parametrize("limits", [{"seconds": 0, "most": 99}, {"seconds": 99, "most": 1}])
def test_only_what_is_still_used_stays(limits):
    recent = Recent(**limits)
    recent.put("used", 1)
    for other in range(5):
        recent.put(other, other)
        assert recent.get("used") == 1
    assert [recent.get(other) for other in range(5)] == [None, None, None, 3, 4]
