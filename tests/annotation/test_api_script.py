import os
import re
import subprocess
import sys
from contextlib import suppress

from django.conf import settings

from annotation.accounts.tokens import issue_token
from corpus.formats import read


def test_the_manuals_script_works(live_server, run_jobs, admin, tmp_path):
    [script] = re.findall(r"```python\n(.*?)```", (settings.ASSETS / "docs/api.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "news").mkdir()
    (tmp_path / "news/rain.txt").write_text("دیروز باران بارید و جاده بسته شد.", "utf-8")
    environment = os.environ | {"PERSTIME_TOKEN": issue_token(user=admin, name="script")[1], "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", script, live_server.url, "news"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as process:
        while process.poll() is None:
            run_jobs()
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.2)
        printed = process.stdout.read()
    assert process.returncode == 0
    assert "rain.txt added" in printed and "/join/" in printed and "بسته شد" in printed
    [exported] = read(tmp_path / "first.xml")
    assert exported.created == "2023-10-04"
    assert "STATE" in {event.attrs["class"] for event in exported.annotations.tagged("EVENT")}
