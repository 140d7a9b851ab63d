"""`carabas demo`: serve a made-up class, from a folder of its own."""

import argparse

from django.db import connection

from classrooms.models import Teacher
from config.backups.refusals import refusing
from config.commands.output import Refusal
from config.commands.serve import serve
from games.dashboard import demo
from games.dashboard.models import DemoMark


def run(arguments: argparse.Namespace) -> None:
    with refusing("open the database"):
        real = _holds_real_data()
    if real:
        raise Refusal(
            f"{arguments.data} holds real data, and the demo keeps away from that. "
            "Choose another folder with --data, or leave --data out."
        )
    serve(arguments, welcome=_welcome)


def _holds_real_data() -> bool:
    """Before any migration, so that real data is not even upgraded."""
    tables = connection.introspection.table_names()
    if Teacher._meta.db_table not in tables:
        return False
    is_demo = DemoMark._meta.db_table in tables and DemoMark.objects.exists()
    return Teacher.objects.exists() and not is_demo


def _welcome(address: str) -> list[str]:
    session, password = demo.prepare()
    return [
        "This is the demo. Its class is made up.\n",
        f"  Teacher:       {session.teacher.username}",
        f"  Password:      {password}",
        f"  Join code:     {session.code}  (at {address}; table 1 plays the computer)",
        f"  Projector:     {address}/projector/{session.projector_key}/\n",
    ]
