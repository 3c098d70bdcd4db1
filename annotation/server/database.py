from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from corpus.errors import Refusal


def ensure_database() -> None:
    """Makes the database, or brings it up to this version. Quick when there is nothing to do."""
    try:
        executor = MigrationExecutor(connection)
    except OperationalError as error:
        raise Refusal(f"The database can't be opened: {' '.join(str(error).split())}") from error
    if not set(executor.loader.applied_migrations) <= set(executor.loader.disk_migrations):
        raise Refusal("This database was made by a newer release of perstime.")
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)
