"""No Docker engine is needed: the Compose file's commands and health checks run here, on real services."""

import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
import requests
import yaml

from benchmarks.server import command, environment, spare_port
from benchmarks.services import Redis, postgres, running, wait_for

SERVICES = yaml.safe_load((Path(__file__).parents[3] / "docker-compose.yml").read_text())["services"]
ONE_JOB_PER_QUEUE = """
from annotation.jobs.queueing import enqueue
from annotation.learning.kinds import PREANNOTATE, RETRAIN
from benchmarks.services import wait_for
project = Project.objects.create(name="Empty")
enqueue(PREANNOTATE, project=project, actor=None, ids=[], reparse=False)
enqueue(RETRAIN, project=project, actor=None)
wait_for(lambda: not Job.objects.filter(ended_at=None))
assert sorted(Job.objects.values_list("state", "attempt")) == [("done", 1), ("failed", 1)]
"""


def test_only_the_web_port_is_published_and_no_password_is_given():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["web"]
    assert all("healthcheck" in service for service in SERVICES.values())
    assert SERVICES["postgres"]["environment"]["POSTGRES_PASSWORD"].startswith("${POSTGRES_PASSWORD:?")


@pytest.mark.services
def test_its_commands_come_up_healthy_and_run_jobs(tmp_path):
    port = str(spare_port())

    def here(text, name):
        changes = {"0.0.0.0": f"127.0.0.1 --port {port}", "8000": port, "/tmp/alive": f"{tmp_path}/{name}", "$$": "$"}
        for there, local in changes.items():
            text = text.replace(there, local)
        return text

    def is_healthy(name):
        kind, *words = (here(word, name) for word in SERVICES[name]["healthcheck"]["test"])
        check = ["sh", "-c", *words] if kind == "CMD-SHELL" else [sys.executable, *words[1:]]
        return subprocess.run(check, capture_output=True).returncode == 0

    with postgres() as database, running(Redis()) as redis, ExitStack() as stack:
        servers = {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url}
        assert servers.keys() <= SERVICES["web"]["environment"].keys()
        settings = environment(tmp_path / "data", **servers)
        for name in ("web", "quick-worker", "training-worker"):
            assert not is_healthy(name)
            arguments = here(SERVICES[name]["command"], name).split()[1:]
            stack.callback(stack.enter_context(subprocess.Popen(command(*arguments), env=settings)).kill)
            wait_for(lambda name=name: is_healthy(name))
        subprocess.run(command("shell", "-c", ONE_JOB_PER_QUEUE), env=settings, check=True)
        database.stop()
        assert requests.get(f"http://127.0.0.1:{port}/health/").status_code == 503
        database.start()
        assert is_healthy("web")
