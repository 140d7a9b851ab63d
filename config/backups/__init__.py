"""One backup file for SQLite and PostgreSQL alike. `docs/backups.md` describes it."""
