"""A class at play on a running server: its pupils, its projector and its teacher's dashboard."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from django.db import connection

from games.play.models import Player
from tests.conftest import signed_in
from tests.remote import RETRY_SECONDS, Pupil, Screen, wait_until

THIRTY_AT_EIGHT_TABLES = (4, 4, 4, 4, 4, 4, 3, 3)
POLL_SECONDS = 1


class Lesson(ExitStack):
    def __init__(self, site, session, tls=None):
        super().__init__()
        self.site, self.session, self.tls = site, session, tls
        self.pupils, self.table_of = [], {}

    def __enter__(self):
        site, session, tls = self.site, self.session, self.tls
        with ExitStack() as opened:
            for player in Player.objects.filter(session=session):
                pupil = opened.enter_context(Pupil(site, session.code, player.student.name, tls))
                self.pupils.append(pupil)
                self.table_of[pupil] = player.seat.table_id
            shown = f"/projector/{session.projector_key}/"
            self.projector = opened.enter_context(Screen(site, shown, f"/ws{shown}", tls=tls))
            cookies = {name: c.value for name, c in signed_in(session.teacher).cookies.items()}
            watched = f"/sessions/{session.pk}/"
            self.dashboard = opened.enter_context(
                Screen(site, f"/teacher{watched}", f"/ws{watched}", cookies, tls)
            )
            self.screens = [*self.pupils, self.projector, self.dashboard]
            self.wait_for_sockets()
            self.push(opened.pop_all())
        return self

    def count(self, fate):
        return sum(sent.fate == fate for pupil in self.pupils for sent in pupil.sent)

    @contextmanager
    def playing(self, *, again=True, polling=False):
        """Every pupil plays as fast as the screen allows."""
        stop = threading.Event()

        def play(pupil):
            while not stop.is_set():
                pupil.news.clear()
                if sent := pupil.step(again=again):
                    stop.wait(0 if sent.fate == "accepted" else RETRY_SECONDS)
                elif not pupil.news.wait(POLL_SECONDS) and polling:
                    pupil.poll()

        with ThreadPoolExecutor(len(self.pupils)) as pool:
            players = [pool.submit(play, pupil) for pupil in self.pupils]
            try:
                yield
            finally:
                stop.set()
                for pupil in self.pupils:
                    pupil.news.set()
                for player in players:
                    player.result()

    def wait_for(self, actions, fate="accepted"):
        wanted = self.count(fate) + actions
        wait_until(lambda: self.count(fate) >= wanted, f"{actions} more actions were {fate}")

    def wait_for_sockets(self):
        wait_until(lambda: all(screen.socket for screen in self.screens), "every socket is open")

    def wait_for_screens(self):
        """Until every screen shows what is stored."""
        wait_until(lambda: not self._behind(), "every screen has caught up")

    def play_to_the_end(self):
        with self.playing(again=False):
            while not all('class="places' in pupil.html for pupil in self.pupils):
                before = self.count("accepted")
                wait_until(
                    lambda before=before: (
                        self.count("accepted") > before
                        or all('class="places' in pupil.html for pupil in self.pupils)
                    ),
                    "somebody plays",
                )
                time.sleep(RETRY_SECONDS)

    def _behind(self):
        stored = dict(self.session.tables.values_list("pk", "version"))
        connection.close()
        return [
            (screen, table)
            for screen in self.screens
            for table in ([self.table_of[screen]] if screen in self.table_of else stored)
            if screen.versions.get(f"table-{table}") != stored[table]
        ]
