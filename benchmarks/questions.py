"""Time and memory to import and search banks of three sizes, through the teacher's own pages."""

import io
import os
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.urls import reverse

COUNTS = (1_000, 3_000, 10_000)
SEARCHES = 10
# The cost of one question may grow this much, from the smallest bank to the largest, by noise.
NOISE = 1.5


def sheet(count: int) -> bytes:
    rows = (f"Żółw {n} walks {n} m and then 7 m. How far is that?,{n + 7},m" for n in range(count))
    return "\n".join(["Question,Answer,Unit", *rows]).encode()


def new_teacher() -> Client:
    from classrooms.models import Teacher

    client = Client(headers={"host": "localhost"})
    client.force_login(Teacher.objects.create(username=f"teacher{Teacher.objects.count()}"))
    return client


def import_sheet(client: Client, count: int) -> None:
    """Upload, preview, import into a set, and see that set's first page."""
    from games.questions.models import PendingImport

    client.post(reverse("questions:import"), {"file": io.BytesIO(sheet(count))}, follow=True)
    form = {"import": PendingImport.objects.get().pk, "name": "Walks"}
    page = client.post(reverse("questions:import-finish"), form, follow=True)
    assert f"Walks: {count:,} questions" in page.text


def search(client: Client, count: int) -> None:
    """The worst case: every question matches."""
    page = client.get(reverse("questions:list", query={"q": "zolw walks", "page": 2}))
    assert f"{count:,} questions" in page.text


def cpu_seconds(step: Callable[[Client, int], None], client: Client, count: int) -> float:
    start = time.process_time()
    step(client, count)
    return time.process_time() - start


def peak_mb(step: Callable[[Client, int], None], client: Client, count: int) -> float:
    tracemalloc.start()
    step(client, count)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def measure(count: int) -> tuple[float, ...]:
    # Tracing slows Python down, so time and memory are taken on two teachers.
    timed, traced = new_teacher(), new_teacher()
    return (
        cpu_seconds(import_sheet, timed, count),
        peak_mb(import_sheet, traced, count),
        1000 * min(cpu_seconds(search, timed, count) for _ in range(SEARCHES)),
        peak_mb(search, traced, count),
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(CARABAS_DATA=folder, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        measure(30)  # Loads the templates and the shipped bank.
        print("questions  import CPU s  import MB  search CPU ms  search MB")
        costs = {}
        for count in COUNTS:
            costs[count] = measure(count)
            print("{:9} {:13.2f} {:10.1f} {:14.1f} {:10.1f}".format(count, *costs[count]))
        connection.close()
    least, most = COUNTS[0], COUNTS[-1]
    growth = max(large / small for small, large in zip(costs[least], costs[most], strict=True))
    print(f"{most // least} times the questions cost at most {growth:.1f} times as much")
    if growth > NOISE * most / least:
        sys.exit("That is faster than the number of questions grows.")


if __name__ == "__main__":
    main()
