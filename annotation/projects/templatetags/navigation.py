from typing import NamedTuple

from django import template
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from annotation.projects.access import role_of
from annotation.projects.comments import questions_for
from annotation.projects.models import Project, Role

register = template.Library()
TABS = [
    ("documents", _("Documents"), Role.ANNOTATOR),
    ("dashboard", _("Dashboard"), Role.ANNOTATOR),
    ("upload", _("Upload"), Role.CURATOR),
    ("search", _("Search"), Role.ANNOTATOR),
    ("questions", _("Questions"), Role.ANNOTATOR),
    ("agreement", _("Agreement"), Role.CURATOR),
    ("adjudication", _("Adjudication"), Role.CURATOR),
    ("export", _("Export"), Role.ANNOTATOR),
    ("releases", _("Releases"), Role.CURATOR),
    ("models", _("Models"), Role.CURATOR),
    ("jobs", _("Jobs"), Role.CURATOR),
    ("word-lists", _("Word lists"), Role.CURATOR),
    ("people", _("People"), Role.ADMIN),
    ("project-settings", _("Settings"), Role.ADMIN),
]


class Tab(NamedTuple):
    label: str
    url: str
    is_current: bool
    waiting: int | None


@register.simple_tag(takes_context=True)
def project_tabs(context: template.RequestContext, project: Project) -> list[Tab]:
    request = context.request
    role = role_of(request.user, project) or 0
    urls = [(route, label, reverse(route, args=[project.pk])) for route, label, needed in TABS if role >= needed]
    open_questions = questions_for(request.user, project).filter(resolved=False)
    waiting = {"questions": open_questions.count()} if role >= Role.CURATOR else {}
    return [Tab(str(label), url, request.path.startswith(url), waiting.get(route)) for route, label, url in urls]
