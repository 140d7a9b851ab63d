"""The names that the server answers to, its settings behind TLS, and its migrations."""

import subprocess
import sys

import pytest
from django.core.management import call_command

from tests.servers import PATIENCE_SECONDS, PROJECT, environment

PUBLIC_URL = "https://carabas.school.example"


def check_deploy(folder, **variables):
    return subprocess.run(
        [sys.executable, "-m", "django", "check", "--deploy", "--fail-level", "WARNING"],
        cwd=PROJECT,
        env=environment(
            DJANGO_SETTINGS_MODULE="config.settings", CARABAS_DATA=str(folder), **variables
        ),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
        check=False,
    )


def test_the_deployment_check_is_clean_behind_tls_and_only_there(tmp_path):
    behind_tls = check_deploy(tmp_path, CARABAS_URL=PUBLIC_URL)
    assert "no issues (0 silenced)" in behind_tls.stdout, behind_tls.stderr
    assert "SESSION_COOKIE_SECURE" in check_deploy(tmp_path).stderr


def test_no_migration_is_missing(db):
    call_command("makemigrations", "--check", "--dry-run")


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("192.168.1.20:8000", 200),
        ("[fd00::1]:8000", 200),
        ("localhost", 200),
        ("Class-Laptop:8000", 200),
        ("class-laptop.local", 200),
        ("carabas.school.example", 200),
        ("elsewhere.example", 400),
        ("carabas.school.example.elsewhere.example", 400),
        ("192.168.1.20.elsewhere.example", 400),
    ],
)
def test_the_server_answers_to_local_names_and_its_own(host, status, db, client, settings):
    settings.PUBLIC_URL = PUBLIC_URL
    assert client.get("/healthz", headers={"Host": host}).status_code == status
