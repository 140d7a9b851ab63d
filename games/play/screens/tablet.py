"""A tablet's screen, as the regions that a push replaces."""

from functools import cached_property

from markupsafe import Markup

from classrooms import formatting
from games.play import questions
from games.play.live_table import LiveTable
from games.play.models import Arrangement, Player, Status
from games.play.screens import hats_scene, race_scene, telling
from games.play.screens.chips import chips
from games.play.screens.names import thrower_name
from games.play.screens.rendering import partial, remembered, speaking, table_source, versioned
from games.play.screens.task import task_for
from games.play.screens.turn_bar import Turn, counter_of_the_moment, turn_for
from games.rules import race
from games.rules.race_state import Race


class Common:
    """What a table's screens share in one language."""

    def __init__(self, live: LiveTable) -> None:
        self.chips, self.story, self.news = chips(live), telling.story(live), telling.news(live)
        self.paused = remembered("region_paused", paused=live.session.status == Status.PAUSED)
        self.drawn_chips = [
            (chip, remembered("chip", chip=chip, is_me=False)) for chip in self.chips
        ]
        self.games: dict[tuple[Turn, str], str] = {}


class TableScreens:
    """One moment of one table, working out only once what its screens share."""

    def __init__(self, live: LiveTable) -> None:
        self.live = live
        self._common: dict[str, Common] = {}

    @cached_property
    def counters(self) -> Markup:
        return race_scene.counters(self.live)

    def common(self) -> Common:
        language = formatting.language()
        if language not in self._common:
            self._common[language] = Common(self.live)
        return self._common[language]

    def language(self, mine: list[Player]) -> str:
        live = self.live
        return questions.language_of(live, mine[0]) if len(mine) == 1 else live.session.language

    def large_text(self, mine: list[Player]) -> bool:
        return len(mine) == 1 and bool(mine[0].student and mine[0].student.large_text)

    def page_key(self, mine: list[Player]) -> str:
        table = self.live.table.pk
        return f"{mine[0].tablet_id}-{table}-{self.language(mine)}-{self.large_text(mine):d}"

    def partial(self, mine: list[Player]) -> str:
        table = self.live.table
        with speaking(self.language(mine)):
            regions = self.regions(mine)
        return versioned(table_source(table.pk), table.version, regions, self.page_key(mine))

    def regions(self, mine: list[Player]) -> Markup:
        """Each is an element that a push replaces, unless its `data-hold` is unchanged."""
        live, common = self.live, self.common()
        turn = turn_for(live, mine)
        my_seat_id = mine[0].seat_id if len(mine) == 1 else None
        drawn = tuple(
            remembered("chip", chip=chip, is_me=True) if chip.seat_id == my_seat_id else html
            for chip, html in common.drawn_chips
        )
        regions = (
            common.paused,
            remembered("region_players", chips=drawn),
            self._game(mine, common, turn),
            task_for(live, mine, common.chips, turn.action),
        )
        return Markup("\n".join(regions))

    def _game(self, mine: list[Player], common: Common, turn: Turn) -> str:
        """The scene, the story and the turn bar, which are alike for all who wait."""
        live, counting = self.live, ""
        if live.session.count_moves:
            counting = telling.counting_through(live, {live.seat_of(each).index for each in mine})
        if (turn, counting) not in common.games:
            regions = self._scene(turn), self._story(common, counting), self._turn_bar(turn)
            common.games[turn, counting] = "\n".join(regions)
        return common.games[turn, counting]

    def _scene(self, turn: Turn) -> Markup:
        live = self.live
        if live.board:
            return remembered("region_scene", scene=self.counters, hold="")
        held = live.state if turn.action == "claim" else None
        hold = f"hat-{live.table.game_number}-{held.turn}" if held else ""
        return partial("region_scene", scene=self._pitch(turn), hold=hold)

    def _story(self, common: Common, counting: str) -> Markup:
        live = self.live
        return remembered(
            "region_story",
            story=common.story,
            news=common.news.brief or formatting.in_language(live.session.title),
            whole_news=common.news.whole,
            dice=live.state.dice if isinstance(live.state, Race) and not common.story else (),
            counting=counting,
            hats=live.board is None,
        )

    def _turn_bar(self, turn: Turn) -> Markup:
        live, state = self.live, self.live.state
        racing = state if isinstance(state, Race) else None
        choosing = racing if turn.action == "boot" else None
        return remembered(
            "region_turn",
            turn=turn,
            counter=counter_of_the_moment(live),
            over=bool(state and state.over),
            game=live.table.game_number,
            turn_number=state.turn if state else 0,
            dice=(racing.dice or (6,) * racing.board.dice) if racing else (),
            steps=choosing.steps if choosing else 0,
            here=choosing.counter.square if choosing else 0,
            boot_choices=tuple(race.boot_choices(choosing).items()) if choosing else (),
            count_moves=live.session.count_moves,
        )

    def _pitch(self, turn: Turn) -> Markup:
        live, state = self.live, self.live.state
        holder = state.current if state and turn.action == "claim" else None
        covered = holder is not None and live.session.shares_tablets
        return partial(
            "pitch",
            pitch=hats_scene.pitch(live, holder),
            action=turn.action,
            move={"game": live.table.game_number, "turn": state.turn if state else 0},
            cover_for=thrower_name(live, holder or 0) if covered else "",
            at_front=live.session.arrangement == Arrangement.FRONT,
        )
