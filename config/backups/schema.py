"""Which tables a database has, judged by its migrations and not by today's models."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from config.backups.archive import BackupError

Migration = tuple[str, str]


def applied_migrations() -> list[Migration]:
    """Refuses a database that a newer release has migrated."""
    applied = sorted(MigrationRecorder(connection).applied_migrations())
    if unknown := unknown_migrations(applied):
        raise BackupError(
            f"this data belongs to a newer release of Carabas (it has {'.'.join(unknown[0])}). "
            "Upgrade Carabas, or restore a backup that this release made."
        )
    return applied


def unknown_migrations(migrations: Iterable[Migration]) -> list[Migration]:
    shipped = MigrationLoader(None).disk_migrations
    squashed = {old for migration in shipped.values() for old in migration.replaces}
    return sorted(set(migrations) - shipped.keys() - squashed)


def needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def models_after(migrations: Iterable[Migration]) -> dict[str, type[Model]]:
    """By table name, as the models were once those migrations had run."""
    loader = MigrationLoader(None)
    state = loader.project_state(_newest(loader, migrations))
    models = state.apps.get_models(include_auto_created=True)
    models = [*models, MigrationRecorder(connection).migration_qs.model]
    return {model._meta.db_table: model for model in models if not model._meta.proxy}


def create_tables(migrations: Iterable[Migration]) -> None:
    """Take an empty database as far as those migrations."""
    executor = MigrationExecutor(connection)
    executor.migrate(_newest(executor.loader, migrations))


def _newest(loader: MigrationLoader, migrations: Iterable[Migration]) -> list[Migration]:
    """Those that none of the others depends on."""
    nodes = loader.graph.node_map
    known = {migration for migration in migrations if migration in nodes}
    return sorted(known - {parent.key for key in known for parent in nodes[key].parents})
