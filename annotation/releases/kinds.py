from django.utils.translation import gettext_lazy as _

from annotation.jobs.registry import Kind

FREEZE = Kind("release", _("Make a release"), "annotation.releases.freezing.freeze")
