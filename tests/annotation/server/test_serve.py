import os
import signal
import subprocess
from pathlib import Path

import requests

from benchmarks.server import command, environment, serving
from benchmarks.services import wait_for


def children(process):
    return {
        int(pid) for path in Path(f"/proc/{process.pid}/task").glob("*/children") for pid in path.read_text().split()
    }


def is_running(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "zombie" not in status.read_text()


def test_first_and_second_run(tmp_path):
    with serving(tmp_path) as first:
        assert first.password and requests.get(f"{first.url}/health/").json() == {"database": "ok", "jobs": "ok"}
        assert "default-src 'self'" in requests.get(first.url).headers["Content-Security-Policy"]
        taken = subprocess.run(
            command("serve", "--port", first.url.rpartition(":")[2]), env=environment(tmp_path), capture_output=True
        )
        assert taken.returncode == 1 and b"--port" in taken.stderr
        killed = min(children(first.process))
        os.kill(killed, signal.SIGKILL)
        workers = wait_for(lambda: len(now := children(first.process) - {killed}) == 2 and now)
        first.process.send_signal(signal.SIGINT)
        first.process.wait(30)
        assert not any(map(is_running, workers))
    key = (tmp_path / "secret-key").read_text()
    with serving(tmp_path) as second:
        workers = children(second.process)
        second.process.kill()
        wait_for(lambda: not any(map(is_running, workers)), 60)
    assert second.password is None and (tmp_path / "secret-key").read_text() == key


def test_the_deployment_check_is_clean_behind_tls(tmp_path):
    settings = environment(tmp_path, PERSTIME_URL="https://perstime.example.org")
    checked = subprocess.run(command("check", "--deploy", "--fail-level", "WARNING"), env=settings, capture_output=True)
    assert checked.returncode == 0, checked.stderr.decode()


def test_behind_a_tls_proxy(tmp_path):
    with serving(tmp_path, "--no-workers", PERSTIME_URL="https://perstime.example.org") as server:
        proxied = {"Host": "perstime.example.org", "X-Forwarded-Proto": "https"}
        plain, secure = (requests.get(server.url, headers=headers, allow_redirects=False) for headers in ({}, proxied))
        assert plain.headers["Location"].startswith("https:")
        assert secure.status_code == 302 and "max-age" in secure.headers["Strict-Transport-Security"]
        assert requests.get(f"{server.url}/health/").ok


def test_commands_on_files_make_no_data_folder(tmp_path):
    (tmp_path / "a.txt").write_text("باران بارید.", encoding="utf-8")
    parse = command("parse", tmp_path / "a.txt", "-o", tmp_path / "out")
    subprocess.run(parse, env=environment(tmp_path / "home"), check=True)
    assert "\tnsubj\t" in (tmp_path / "out/a.conllu").read_text(encoding="utf-8")
    assert not (tmp_path / "home").exists()
