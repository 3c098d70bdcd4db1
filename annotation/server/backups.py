"""A backup is a zip: a manifest, each table as JSON Lines, and the stored files. It suits either database."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile
from zlib import error as ZlibError

import msgspec
from django.apps import apps
from django.apps.registry import Apps
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import CharField, ForeignKey, IntegerField, Model, TextField

from annotation.server.database import ensure_database
from corpus.errors import Refusal

FORMAT = 1
MANIFEST = "manifest.json"
FILES = "files/"
PARAMETERS_PER_INSERT = 900  # within SQLite's limit


class Manifest(msgspec.Struct):
    format: int
    migrations: list[tuple[str, str]] = []  # the state of the tables, from which a later release migrates them
    columns: dict[str, list[str]] = {}


def _tables(registry: Apps) -> dict[str, type[Model]]:
    return {model._meta.db_table: model for model in registry.get_models(include_auto_created=True)}


@contextmanager
def _snapshot() -> Iterator[None]:
    """One view of the database that holds up no writer, as transaction.atomic would on SQLite."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _stored_files(folder: str = "") -> Iterator[str]:
    folders, files = default_storage.listdir(folder)
    yield from (folder + name for name in files)
    for name in folders:
        yield from _stored_files(f"{folder}{name}/")


def back_up(path: Path) -> None:
    manifest = Manifest(FORMAT, MigrationExecutor(connection).loader.graph.leaf_nodes())
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(0o600)
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=3) as archive:
            with _snapshot():
                for table, model in _tables(apps).items():
                    columns = manifest.columns[table] = [field.attname for field in model._meta.concrete_fields]
                    with archive.open(f"tables/{table}.jsonl", "w", force_zip64=True) as lines:
                        for row in model._base_manager.order_by("pk").values_list(*columns).iterator(200):
                            lines.write(msgspec.json.encode(row) + b"\n")
            # After the tables: a file is stored before the row that names it.
            for name in _stored_files():
                with (
                    suppress(FileNotFoundError),  # an upload that has been imported meanwhile
                    default_storage.open(name) as stored,
                    archive.open(FILES + name, "w", force_zip64=True) as copy,
                ):
                    copyfileobj(stored, copy)
            archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        draft.replace(path)


def restore(path: Path) -> None:
    try:
        with ZipFile(path) as archive:
            manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
            if damaged := archive.testzip():
                raise BadZipFile(damaged)
            _restore(archive, manifest)
    except (BadZipFile, ZlibError, EOFError, KeyError, msgspec.DecodeError) as error:
        raise Refusal(f"{path} is not a perstime backup, or it is damaged ({error}).") from error


def _restore(archive: ZipFile, manifest: Manifest) -> None:
    ensure_database()
    if apps.get_model("projects.Project").objects.exists() or apps.get_model("auth.User").objects.count() > 1:
        raise Refusal("This installation is in use. Restore into a new PERSTIME_HOME, or an empty database.")
    executor = MigrationExecutor(connection)
    if manifest.format > FORMAT or not set(manifest.migrations) <= set(executor.loader.graph.nodes):
        raise Refusal("This backup needs a newer release of perstime.")
    for entry in archive.namelist():
        if entry.startswith(FILES):
            with archive.open(entry) as content:
                default_storage.delete(entry.removeprefix(FILES))
                default_storage.save(entry.removeprefix(FILES), File(content))
    # Back to the tables as they were then; ensure_database brings the rows forward.
    newer_apps = executor.loader.migrated_apps - {app for app, _name in manifest.migrations}
    executor.migrate([*manifest.migrations, *((app, None) for app in newer_apps)])
    tables = _tables(executor.loader.project_state(manifest.migrations).apps)
    with transaction.atomic(), connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), list(tables)):
            cursor.execute(statement)
        for table, columns in manifest.columns.items():
            with archive.open(f"tables/{table}.jsonl") as lines:
                _insert(tables[table], columns, lines)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)
    ensure_database()


def _insert(model: type[Model], columns: list[str], lines: IO[bytes]) -> None:
    """In SQL, since the ORM would stamp the rows with the time of the restore."""
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_name[name] for name in columns]
    are_plain = [isinstance(field, IntegerField | CharField | TextField | ForeignKey) for field in fields]
    quote = connection.ops.quote_name
    head = (
        f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(quote(str(field.column)) for field in fields)}) VALUES "
    )
    row = f"({', '.join(['%s'] * len(fields))})"
    with connection.cursor() as cursor:
        while batch := list(islice(lines, PARAMETERS_PER_INSERT // len(fields))):
            values = [
                value if is_plain else field.get_db_prep_save(field.to_python(value), connection)
                for line in batch
                for field, is_plain, value in zip(fields, are_plain, msgspec.json.decode(line), strict=True)
            ]
            cursor.execute(head + ", ".join([row] * len(batch)), values)
