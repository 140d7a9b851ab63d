from dataclasses import replace
from random import Random

import pytest

from games.rules import computer
from games.rules import hats as rules
from games.rules.actions import Claim, Feel, Pick
from games.rules.engine import apply
from games.rules.errors import IllegalChoice
from games.rules.events import Claimed, Felt
from games.rules.state import Options, put
from games.rules.views import Sighting, view

from .playing import PRINTED, SHUFFLE, claim, do, feel, hats, put_back

EASY = Options(easy=True)


@pytest.mark.parametrize(("seats", "team"), [(2, 4), (3, 3), (4, 2)])
def test_players_pick_in_turn_and_the_rest_are_extras(seats, team):
    game = hats(seats)
    assert game.owners == (*range(seats),) * team + (None,) * (12 - seats * team)
    assert (game.current, game.round) == (0, 1)


def test_a_pixie_is_picked_once():
    game, _ = rules.start(SHUFFLE, 2, 1, PRINTED)
    game = do(game, Pick(1, game.turn, 5))
    with pytest.raises(IllegalChoice):
        do(game, Pick(0, game.turn, 5))


@pytest.mark.parametrize(("shuffle", "seats"), [(SHUFFLE, 1), (SHUFFLE, 5), ([0] * 12, 2)])
def test_a_game_needs_two_to_four_players_and_all_twelve_hats(shuffle, seats):
    with pytest.raises(IllegalChoice):
        rules.start(shuffle, seats, 0, PRINTED)


def test_a_right_hat_stays_and_the_turn_passes():
    game = claim(hats(), 2)
    assert (game.scores, game.current) == ((1, 0), 1)
    with pytest.raises(IllegalChoice):
        feel(game, 2)


def test_a_wrong_hat_goes_back_seen_by_all():
    game = claim(hats(), 2, surface=3)
    assert (game.scores, game.current, len(game.spots)) == ((0, 0), 1, 12)
    assert view(game, None).shown == Sighting(8, 3, 1)
    assert view(game, 1).memory == (Sighting(8, 3, 1),)
    assert view(feel(game, 0), None).shown is None


def test_a_hat_may_go_back_unannounced():
    game = put_back(hats())
    assert (game.current, view(game, 1).memory, view(game, 1).shown) == (1, (), None)


@pytest.mark.parametrize("pixie", [1, 8], ids=["another's", "an extra too soon"])
def test_only_your_own_pixies_may_be_claimed(pixie):
    with pytest.raises(IllegalChoice):
        claim(hats(), pixie)


def test_the_last_extra_ends_the_game_and_equal_scores_share_a_place():
    game = hats(3)
    for pixie in (0, 3, 6, 9, 10):
        game = put_back(put_back(claim(game, pixie)))
    assert not game.over
    game = claim(game, 11)
    assert (game.over, game.scores, game.places) == (True, (6, 0, 0), (1, 2, 2))


def test_the_easy_game_has_no_teams_and_ends_when_all_have_hats():
    game = hats(options=EASY)
    for pixie in range(12):
        game = claim(game, pixie)
    assert (game.over, game.places) == (True, (1, 1))


def test_in_the_easy_game_a_wrong_hat_goes_back_unseen():
    game = feel(hats(options=EASY), 3)
    game, events = apply(game, Claim(0, game.turn, 2))
    assert events[0] == Claimed(0, 8, 2, right=False, surface=None)
    assert (view(game, 1).shown, view(game, 1).memory) == (None, ())


def test_only_the_holder_feels_the_surface():
    game = feel(hats(), 3)
    assert [view(game, seat).surface for seat in (0, 1, None)] == [3, None, None]


@pytest.mark.parametrize("options", [PRINTED, EASY])
@pytest.mark.parametrize("seed", range(4))
def test_no_view_depends_on_a_hat_that_its_viewer_has_not_been_shown(seed, options):
    rng = Random(seed)
    game, _ = rules.start(rng.sample(range(12), 12), 3, 0, options)
    unseen = {viewer: set(range(12)) for viewer in (0, 1, 2, None)}
    swaps = 0
    while not game.over:
        action = computer.choose(view(game, game.current), rng, accuracy=0.6)
        game, events = apply(game, action)
        if isinstance(action, Feel):
            assert events == [Felt(action.seat, action.spot)]
            unseen[action.seat].discard(action.spot)
        if isinstance(action, Claim) and (events[0].right or not options.easy):
            for spots in unseen.values():
                spots.discard(events[0].spot)
        for viewer, spots in unseen.items():
            if len(spots) > 1:
                a, b = rng.sample(sorted(spots), 2)
                swapped = put(put(game.surfaces, a, game.surfaces[b]), b, game.surfaces[a])
                assert view(replace(game, surfaces=swapped), viewer) == view(game, viewer)
                swaps += 1
    assert swaps > 50
