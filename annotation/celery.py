import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "annotation.settings")
app = Celery("perstime")
app.config_from_object("django.conf:settings", namespace="CELERY")
