"""Opens the data for a command that may run beside a server, and migrates it if need be."""

from cli.management import open_existing_data
from cli.migrating import migrate, pending_migrations
from cli.serving.database_lock import lock_database

OLDER_SERVER = "An older Paizhuo is serving this data. Restart it with this version first."


def open_current_data() -> None:
    """Migrates the data of an earlier version, unless that version's server still uses it."""
    open_existing_data()
    if pending_migrations():
        with lock_database(shared=False, refusal=OLDER_SERVER):
            migrate()
