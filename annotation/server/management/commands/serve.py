import gc
import signal
import sys
from argparse import ArgumentParser
from importlib import import_module
from typing import Any

import waitress
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand
from django.utils.crypto import get_random_string

from annotation.jobs.registry import QUICK, TRAINING
from annotation.server.database import ensure_database
from annotation.server.demo_project import ensure_demo
from annotation.server.supervisor import supervised_workers
from corpus.errors import Refusal
from corpus.formats.limits import MEGABYTE, UPLOAD_BYTES

WAITRESS = {"threads": 8, "connection_limit": 1000, "max_request_body_size": UPLOAD_BYTES + MEGABYTE, "ident": ""}
BEHIND_PROXY = {"trusted_proxy": "*", "trusted_proxy_headers": {"x-forwarded-proto", "x-forwarded-for"}}


class Command(BaseCommand):
    help = "Bring the database up to date, then run the web server and the workers until Ctrl-C."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add a demo project, the first time")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1", help="default: this machine alone")
        parser.add_argument("--no-workers", action="store_true", help="when they run elsewhere")

    def handle(self, *args: str, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        server = self.listen(options["host"], options["port"])
        ensure_database()
        if options["demo"]:
            ensure_demo()
        with supervised_workers([] if options["no_workers"] else [QUICK, TRAINING]):
            address = (
                settings.PUBLIC_URL or f"http://{options['host'].replace('0.0.0.0', '127.0.0.1')}:{options['port']}"
            )
            self.stdout.write(f"perstime is at {address}/ and keeps its data in {settings.HOME}")
            self.stdout.write(first_admin())
            self.stdout.flush()
            import_module(settings.ROOT_URLCONF)  # now, rather than in the first request
            gc.freeze()  # a full collection of all that is loaded would hold up a save
            server.run()

    def listen(self, host: str, port: int) -> Any:
        from annotation.wsgi import application

        proxy = BEHIND_PROXY if settings.BEHIND_TLS else {}
        try:
            return waitress.create_server(application, host=host, port=port, **WAITRESS, **proxy)
        except (OSError, ValueError, OverflowError) as error:
            raise Refusal(f"Can't listen on {host}:{port} ({error}). Choose another with --port.") from error


def first_admin() -> str:
    if admin := User.objects.filter(is_superuser=True).order_by("pk").first():
        return f"Sign in as {admin}. To set a new password: {sys.argv[0]} changepassword {admin}"
    password = get_random_string(16, "abcdefghjkmnpqrstuvwxyz23456789")
    admin = User.objects.get_or_create(username="admin")[0]
    admin.is_superuser = admin.is_active = True
    admin.set_password(password)
    admin.save()
    return f"Sign in as admin with the password {password} (shown only this once)"
