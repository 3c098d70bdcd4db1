"""The OpenAPI schema is complete, and requests that schemathesis makes from it get the answers that it describes."""

import json
import os
import re
from io import StringIO

import pytest
import schemathesis
from django.core.management import call_command
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings, strategies
from schemathesis.core.failures import FailureGroup

from annotation.accounts.tokens import issue_token
from annotation.layers.models import Layer
from benchmarks.routes import routes
from tests.annotation.whole_site import furnished_site

EXAMPLES = int(os.environ.get("PERSTIME_FUZZ_EXAMPLES", "5"))  # for each operation
JSON = "application/json"
CHECKS = ["not_a_server_error", "status_code_conformance", "response_schema_conformance"]


def ids_in(path, site):
    return {name: site.ids[word] for word, name in re.findall(r"(\w+)/{(\w+)}", path)}


@pytest.fixture(scope="module")
def described():
    written = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", "--format=openapi-json", stdout=written)
    return json.loads(written.getvalue())


@pytest.fixture
def kept_connection():
    """A request must not close the connection whose transaction takes back what it does."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_every_endpoint_is_described_and_every_list_is_paged(described):
    served = {re.sub("<.*?>", "{}", f"/{pattern}") for _name, pattern in routes() if pattern.startswith("api/")}
    assert served - {re.sub("{.*?}", "{}", path) for path in described["paths"]} == {"/api/docs/", "/api/schema/"}
    sections = [[tag["name"]] for tag in described["tags"]]
    operations = [operation for methods in described["paths"].values() for operation in methods.values()]
    assert not [each["operationId"] for each in operations if each.get("tags") not in sections or "summary" not in each]
    lists = [each for each in operations if each["operationId"].endswith("_list")]
    assert lists and all("page" in {parameter["name"] for parameter in each["parameters"]} for each in lists)


def test_a_download_can_be_asked_for_by_its_type_and_options_is_no_error(transactional_db, client_of, described):
    site = furnished_site()
    client, refused = client_of(site.people["admin"]), []
    for path, methods in described["paths"].items():
        address = path.format(**ids_in(path, site))
        assert client.options(address).status_code < 500
        for kind in set(methods.get("get", {}).get("responses", {}).get("200", {}).get("content", ())) - {JSON}:
            if client.get(address, headers={"Accept": kind}).status_code != 200:
                refused.append(path)
    assert not refused


def test_no_request_gets_a_server_error_or_an_answer_that_the_schema_does_not_give(
    transactional_db, kept_connection, described
):
    site = furnished_site()
    site.ids["layers"] = site.gold  # which an admin may write
    Layer.objects.filter(pk=site.gold).update(finished_at=None)
    token, key = issue_token(user=site.people["admin"], name="schemathesis")
    site.ids["tokens"] = token.pk
    schema = schemathesis.openapi.from_dict(described)
    schema.app = get_wsgi_application()
    checks, failures, succeeded = schemathesis.checks.CHECKS.get_by_names(CHECKS), {}, set()

    def send(case):
        with transaction.atomic():
            response = case.call(headers={"Authorization": f"Token {key}"})
            transaction.set_rollback(True)
        try:
            case.validate_response(response, checks=checks)
        except FailureGroup as group:
            failures[case.operation.label] = [str(failure) for failure in group.exceptions], case.query, case.body
        if response.status_code < 300:
            succeeded.add(case.operation.label)

    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in operations:
        ids = ids_in(operation.path, site)
        cases = strategies.one_of(
            operation.as_strategy(mode, path_parameters=ids) for mode in schemathesis.GenerationMode
        )
        quickly = settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        quickly(given(cases)(send))()
    assert not failures
    assert len(succeeded) > 0.7 * len(operations)  # or the requests never got past the door
