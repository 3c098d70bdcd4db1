"""How the pages of a project grow from 500 documents to 5,000: their time, and their number of queries.

Fifty documents of the Persian sample go through the product's own write path, in every state from new to gold. The
rest are copies of their rows. Each page is asked for in this process, so its time is the server's alone.
"""

import sqlite3
import sys
import tempfile
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from benchmarks.common import arguments, best_seconds, report
from benchmarks.server import use_installation

SEEDS, SMALL, LARGE, ROUNDS = 50, 500, 5000, 4
PAGES: dict[str, tuple[str, str, dict[str, Any]]] = {  # who asks, the route and its query
    "documents": ("curator", "documents", {}),
    "documents_last_page": ("curator", "documents", {"page": LARGE}),
    "documents_waiting": ("curator", "documents", {"state": "waiting"}),
    "documents_by_name": ("curator", "documents", {"q": "ntrex"}),
    "documents_of_annotator": ("first", "documents", {"status": "finished"}),
    "documents_api": ("curator", "api-documents", {}),
    "dashboard": ("curator", "dashboard", {}),
    "dashboard_of_annotator": ("first", "dashboard", {}),
    "adjudication": ("curator", "adjudication", {}),
    "search_common_word": ("curator", "search", {"word": "گفت"}),
    "search_absent_word": ("curator", "search", {"word": "ژژژ"}),
    "search_class": ("curator", "search", {"class": "REPORTING"}),
    "search_of_annotator": ("first", "search", {"word": "گفت", "class": "REPORTING"}),
}


def seed(data: Path) -> Any:
    from django.contrib.auth.models import User

    from annotation.layers.storage import add_document
    from annotation.layers.writing import set_finished, start_layer
    from annotation.projects.models import Project, Role
    from annotation.review.adjudication import start
    from annotation.search.indexing import index_document
    from classifiers.parsing import parsed
    from corpus.formats import read

    project = Project.objects.create(name="Sample", annotators_per_document=2)
    first, second, curator = (User.objects.create_user(name) for name in ("first", "second", "curator"))
    for user, role in ((first, Role.ANNOTATOR), (second, Role.ANNOTATOR), (curator, Role.CURATOR)):
        project.memberships.create(user=user, role=role)
    both = [first, second]
    steps = [
        ([], False),
        ([first], False),
        (both, False),
        (both, True),
        (both, True),
    ]  # who finishes, and if it is gold
    sources = islice(cycle(parsed(read(data / "fa-sample/corpus"))), SEEDS)
    for source, (owners, is_gold) in zip(sources, cycle(steps)):
        document = add_document(project=project, source=source)
        for owner in owners:
            layer = start_layer(document=document, owner=owner, actor=owner, annotations=source.annotations)
            set_finished(layer=layer, finished=True)
        if is_gold:
            set_finished(layer=start(document=document, actor=curator), finished=True)
        index_document(document.pk)
    return project


def grow(project: Any, size: int) -> None:
    """Copies the seeds' rows in every table that the pages read, with their ids moved on."""
    from django.db import connection, transaction

    from annotation.dashboard.models import DocumentCounts
    from annotation.layers.models import Layer
    from annotation.projects.models import Assignment, Content, Document
    from annotation.projects.signals import documents_deleted_or_restored
    from annotation.review.models import Adjudication, Source
    from annotation.search.models import TEXT, Labelling, Posting

    layers = Layer.objects.filter(document__lte=SEEDS).count()
    before = project.documents.count()
    with transaction.atomic(), connection.cursor() as cursor:
        # Making the indexes anew is several times quicker than keeping them up row by row.
        indexes = cursor.execute("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL").fetchall()
        for name, _sql in indexes:
            cursor.execute(f"DROP INDEX {name}")
        seeds = {Document: f"id <= {SEEDS}", Adjudication: f"gold_id <= {layers}", Source: f"layer_id <= {layers}"}
        for model in (Document, Content, Layer, Assignment, Adjudication, Source, DocumentCounts, Posting, Labelling):
            table, columns = model._meta.db_table, [str(field.column) for field in model._meta.concrete_fields]
            chosen = seeds.get(model, f"document_id <= {SEEDS}")
            cursor.execute(f"CREATE TEMP TABLE seeds AS SELECT * FROM {table} WHERE {chosen} ORDER BY rowid")
            for copy in range(before // SEEDS, size // SEEDS):
                moved = {
                    "id": "NULL",  # the next in line
                    "name": f"name || '-copy{copy}'",
                    "document_id": f"document_id + {copy * SEEDS}",
                    "layer": f"CASE layer WHEN {TEXT} THEN {TEXT} ELSE layer + {copy * layers} END",
                    **{key: f"{key} + {copy * layers}" for key in ("layer_id", "gold_id", "adjudication_id")},
                }
                names = ", ".join(f'"{column}"' for column in columns)
                values = ", ".join(moved.get(column, f'"{column}"') for column in columns)
                cursor.execute(f"INSERT INTO {table} ({names}) SELECT {values} FROM seeds")
            cursor.execute("DROP TABLE seeds")
        for _name, sql in indexes:
            cursor.execute(sql)
        new = list(range(before + 1, size + 1))
        documents_deleted_or_restored.send(Document, project=project, ids=new, deleted=False)  # adds to the statistics


def measure(project: Any, database: Path) -> dict[str, tuple[float, int]]:
    """Each page's least CPU time in milliseconds, and its queries."""
    from django.contrib.auth.models import User
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext
    from django.urls import reverse

    connection.close()
    connection.settings_dict["NAME"] = str(database)
    figures = {}
    for page, (name, route, query) in PAGES.items():
        client = Client(headers={"host": "localhost"})
        client.force_login(User.objects.get(username=name), backend="django.contrib.auth.backends.ModelBackend")
        get = partial(client.get, reverse(route, args=[project.pk]), query)
        with CaptureQueriesContext(connection) as queries:
            if (status := get().status_code) != 200:
                raise RuntimeError(f"{page} answered {status}")
        count = len(queries)
        figures[page] = 1000 * best_seconds(get, repeats=4), count
    return figures


def main() -> None:
    data = arguments(__doc__).parse_args().data
    with tempfile.TemporaryDirectory() as home:
        use_installation(Path(home))
        from django.db import connection

        small, large = Path(home, "small.sqlite3"), Path(connection.settings_dict["NAME"])
        project = seed(data)
        connection.disable_constraint_checking()
        grow(project, SMALL)
        with closing(sqlite3.connect(small)) as snapshot:
            connection.connection.backup(snapshot)
        grow(project, LARGE)
        # In turns, so that a slow spell of the machine falls on both.
        rounds = [(measure(project, small), measure(project, large)) for _ in range(ROUNDS)]
        connection.close()

    pages = {}
    for page in PAGES:
        (before, few), (after, many) = (min(each[side][page] for each in rounds) for side in (0, 1))
        pages[page] = {"growth": round(after / before, 2), "more_queries": many - few, "ms": round(after, 1)}
        print(
            f"{page:24}{before:7.1f} ms {after:7.1f} ms  x{after / before:.2f}  {few} and {many} queries",
            file=sys.stderr,
        )
    report(
        worst_page_growth=max(page["growth"] for page in pages.values()),
        query_growth=max(page["more_queries"] for page in pages.values()),
        slowest_page_ms=max(page["ms"] for page in pages.values()),
        pages=pages,
    )


if __name__ == "__main__":
    main()
