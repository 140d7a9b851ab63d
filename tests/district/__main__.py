"""`python -m tests.district ARGUMENTS`: pytest, on a PostgreSQL and a Redis of its own."""

import subprocess
import sys

from tests.servers import environment, postgresql, redis

if __name__ == "__main__":
    with postgresql() as database, redis() as pushes:
        variables = environment(DATABASE_URL=database.url, REDIS_URL=pushes.url)
        status = subprocess.call([sys.executable, "-m", "pytest", *sys.argv[1:]], env=variables)
    sys.exit(status)
