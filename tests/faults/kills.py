"""Kill the server at random moments of a 30-pupil game: `python -m tests.faults.kills`."""

import argparse
import json
import os
import tempfile
import time
from pathlib import Path
from random import Random

import django


def kill_again_and_again(folder, kills, seed):
    """After each kill: restart, wait for the screens with nobody acting, and audit."""
    # These need Django, which the command sets up after its imports.
    from tests.faults.audit import audit
    from tests.faults.lesson import THIRTY_AT_EIGHT_TABLES, Lesson
    from tests.faults.school import school
    from tests.sessions import make_session

    rng = Random(seed)
    with school(folder) as server:
        session = make_session(groups=THIRTY_AT_EIGHT_TABLES, mode="practice")
        with Lesson(server.url, session) as lesson:
            lesson.wait_for_screens()
            for _ in range(kills):
                with lesson.playing():
                    lesson.wait_for(rng.randrange(30, 130))
                    time.sleep(rng.uniform(0, 0.05))
                    server.kill()
                server.start()
                lesson.wait_for_sockets()
                lesson.wait_for_screens()
                unacknowledged = audit(lesson)
            assert "Traceback" not in server.output, server.output
            return {
                "kills": kills,
                "accepted": lesson.count("accepted"),
                "unanswered": lesson.count("unanswered"),
                "failed": lesson.count("failed"),
                "stored_but_unacknowledged": unacknowledged,
                "reconnections": sum(screen.connections - 1 for screen in lesson.screens),
            }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with tempfile.TemporaryDirectory(prefix="carabas-kills-") as folder:
        print(json.dumps(kill_again_and_again(Path(folder), arguments.kills, arguments.seed)))


if __name__ == "__main__":
    main()
