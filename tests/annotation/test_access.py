"""Walks every URL as everyone. A route that is not listed here fails, so that none ships without a rule."""

import re
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pytest
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from lxml import html

from annotation.projects.models import Project
from annotation.search.forms import GOLD_NAME
from benchmarks.routes import routes
from corpus.formats.writing import FORMATS
from tests.annotation.whole_site import MARKUP, SECRET, furnished_site

SITE_ADMINS = frozenset({"root"})
ADMINS = SITE_ADMINS | {"admin"}
CURATORS = ADMINS | {"curator"}
OWNER = frozenset({"owner"})  # of the layer, comment, assignment or token in the address
ANNOTATORS = OWNER | {"teammate"}
MEMBERS = CURATORS | ANNOTATORS
SIGNED_IN = MEMBERS | {"outsider"}  # who is the admin of another project
ANYONE = SIGNED_IN | {"visitor"}

# A name by itself holds for every method that has no entry of its own.
RULES = {
    ANYONE: "login logout join reset-password set_language set-theme javascript-catalog health",
    SIGNED_IN: """home account change-password guideline api-docs api-schema api-me api-tokens api-users api-projects
        api-date""",
    ADMINS | {"outsider"}: "new-project api-projects:POST",
    MEMBERS: """project documents next-document questions dashboard editor export export-document search consistency
        passage api-project api-documents api-document api-layers api-next-document api-assignments api-questions
        api-dashboard api-export api-export-document api-search api-consistency""",
    ANNOTATORS: "give-back",
    OWNER: """revoke-token api-token api-edit api-undo api-redo api-restore api-finish api-reopen api-comment:DELETE""",
    OWNER | CURATORS: """answer api-layer api-history api-overview api-mark api-pair api-tree api-timeline api-comments
        api-comment api-assignment""",
    CURATORS: """document change-documents word-lists preannotate upload upload-report jobs job models model
        model-examples mistakes curve agreement agreement-examples adjudication next-adjudication adjudicate fixes fix
        undo-fix releases release download-release api-document:DELETE api-restore-document api-assignments:POST
        api-reopen-assignment api-word-lists api-preannotate api-uploads api-upload api-upload-report api-jobs api-job
        api-models api-model api-model-download api-corrections api-statistics api-agreement api-agreement-csv
        api-confusions api-adjudication api-decisions api-fixes api-undo-fix api-releases api-release
        api-download-release""",
    ADMINS: """project-settings delete-project restore-project people member revoke-invitation user cancel-job retry-job
        retrain starter-live model-live find-mistakes draw-curve delete-release api-project:PATCH api-project:DELETE
        api-restore-project api-members api-member api-invitations api-invitation api-user api-reset-link api-cancel-job
        api-retry-job api-retrain api-mistakes api-curve api-live-model api-release:DELETE""",
    SITE_ADMINS: "users installation",
}
ALLOWED = {entry: people for people, entries in RULES.items() for entry in entries.split()}
NAMES = [name for name, _pattern in routes()]
PATTERNS = dict(routes())
BODY = '{"base_version": 1, "operations": [], "version": 1}', "application/json"  # valid, so that it is no excuse


class Walker:
    """Makes requests as anyone, and takes back whatever each changes."""

    def __init__(self, client_of):
        self.site, self.client = furnished_site(), Client()
        self.cookies = {
            name: client_of(user).cookies.output(attrs=[], header="") for name, user in self.site.people.items()
        }

    def ask(self, who, method, address, prepare=lambda: None):
        self.client.cookies.clear()
        self.client.cookies.load(self.cookies.get(who, ""))
        with transaction.atomic():
            prepare()
            with CaptureQueriesContext(connection) as queries:
                response = self.client.generic(method, address, *BODY * address.startswith("/api/layers/"))
                response.body = response.getvalue()
            response.wrote = any(re.match("INSERT|UPDATE|DELETE", query["sql"]) for query in queries)
            transaction.set_rollback(True)
        return response

    def methods(self, name):
        """Those that the route takes from someone."""
        tried = ["GET", "POST", *["PUT", "PATCH", "DELETE"] * PATTERNS[name].startswith("api/")]
        address = self.site.address(name)
        return [method for method in tried if self.ask(min(ALLOWED[name]), method, address).status_code != 405]

    def delete_project(self):
        Project.objects.filter(pk=self.site.ids["projects"]).update(deleted_at=timezone.now())


def is_refused(response):
    to_sign_in = response.get("Location", "").startswith("/login/?next=")
    return (to_sign_in or response.status_code in (401, 403, 404)) and not response.wrote


def text_of(response):
    if not is_zipfile(file := BytesIO(response.body)):
        return response.body.decode(errors="replace")
    with ZipFile(file) as archive:
        return " ".join(archive.read(name).decode() for name in archive.namelist())


@pytest.fixture
def walker(transactional_db, client_of):
    return Walker(client_of)


def test_every_route_has_a_rule():
    assert sorted(NAMES) == sorted(entry for entry in ALLOWED if ":" not in entry)


def test_every_url_lets_in_just_those_whom_its_rule_names(walker):
    wrong = []
    for name in NAMES:
        methods, address = walker.methods(name), walker.site.address(name)
        prepare = walker.delete_project if name.endswith("restore-project") else lambda: None
        assert methods, name
        for method in methods:
            let_in = {who for who in ANYONE if not is_refused(walker.ask(who, method, address, prepare))}
            if let_in != ALLOWED.get(f"{name}:{method}", ALLOWED[name]):
                wrong.append((name, method, sorted(let_in)))
    assert not wrong


def test_no_way_round_opens_a_project(walker):
    """Not the outsider's own project in the address, nor a deleted project, nor a deactivated account."""

    def deactivate():
        User.objects.update(is_active=False)

    site, ways = walker.site, []
    for name in NAMES:
        pattern, who = PATTERNS[name], min(ALLOWED[name])
        tries = {"deactivated": (who, site.address(name), deactivate)} if ALLOWED[name] != ANYONE else {}
        if "projects/<" in pattern and pattern.count("<") > 1:
            tries["own project"] = "outsider", site.address(name, projects=site.elsewhere), lambda: None
        if re.search("(projects|documents|layers|comments|jobs|uploads)/<", pattern) and "restore-project" not in name:
            tries["deleted"] = who, site.address(name), walker.delete_project
        for method in walker.methods(name):
            ways += [
                (name, method, way)
                for way, (who, *how) in tries.items()
                if not is_refused(walker.ask(who, method, *how))
            ]
    assert not ways


def test_an_annotator_never_sees_anothers_layer_or_the_gold(walker):
    site = walker.site
    queries = [
        *(f"layer={layer}" for layer in (site.ids["layers"], site.gold)),
        *(f"annotator={name}&tag=EVENT" for name in ("owner", GOLD_NAME)),
        *(f"to=json&layers={which}" for which in ("all", "gold", "finished", "mine")),
        *(f"to={format}" for format in FORMATS),
    ]
    takes_a_query = re.compile("editor|export|search|consistency|passage|documents")
    addresses = [
        *(site.address(name) for name in NAMES),
        *(site.address(name, layers=site.gold) for name in NAMES if "layers/<" in PATTERNS[name]),
        *(f"{site.address(name)}&{query}" for name in filter(takes_a_query.search, NAMES) for query in queries),
    ]

    def telling(who):
        return {address for address in addresses if SECRET in text_of(walker.ask(who, "GET", address))}

    assert not telling("teammate") | telling("outsider")
    told = {address.partition("?")[0] for address in telling("curator")}  # so the search above could have found it
    ways = ("editor", "api-layer", "questions", "api-search", "export", "api-export-document")
    assert {site.address(name).partition("?")[0] for name in ways} <= told


def test_no_page_has_inline_script_and_what_people_type_stays_text(walker):
    shown = 0
    for name in NAMES:
        response = walker.ask(min(ALLOWED[name]), "GET", walker.site.address(name))
        policy = response["Content-Security-Policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy, name
        if response.status_code == 200 and response["Content-Type"].startswith("text/html"):
            page = html.fromstring(response.body)
            inline = (
                "//script[not(@src or @type='application/json')] | //style | //@style | //@*[starts-with(name(), 'on')]"
            )
            assert not page.xpath(inline), name
            assert not page.xpath("//@src[contains(., '//')] | //link/@href[contains(., '//')]"), name
            shown += MARKUP in page.text_content()
    assert shown > 20
