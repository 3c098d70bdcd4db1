# ruff: noqa: E402
import atexit
import os
import shutil
import tempfile

os.environ["PERSTIME_HOME"] = tempfile.mkdtemp(prefix="perstime-tests-")
atexit.register(shutil.rmtree, os.environ["PERSTIME_HOME"], ignore_errors=True)

from annotation.settings import *  # noqa: F403
from annotation.settings import DATABASES, HOME

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CELERY_BROKER_URL = "memory://localhost//"
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, as in real use: threads can't wait their turn on an in-memory database.
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0
