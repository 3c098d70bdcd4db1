"""The quick faults of benchmarks/faults.py."""

from functools import partial

import pytest

from benchmarks import faults
from benchmarks.services import Redis, postgres, running

pytestmark = pytest.mark.services


def test_embedded():
    result = faults.endure([faults.kill_web_server_in_edits, faults.kill_worker_in_training])
    assert (result["lost_edits"], result["jobs_not_once"]) == (0, 0) and result["edits"] > 10


def test_team_server():
    with postgres() as database, running(Redis()) as redis:
        chosen = [partial(faults.restart_redis, redis), partial(faults.stop_postgres, database), faults.deliver_twice]
        result = faults.endure(chosen, DATABASE_URL=database.new_database(), REDIS_URL=redis.url)
    assert (result["lost_edits"], result["jobs_not_once"]) == (0, 0) and result["edits"] > 10
