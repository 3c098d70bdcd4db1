from django.utils.translation import gettext_lazy as _

from annotation.jobs.registry import Kind

MEASURE_AGREEMENT = Kind("agreement", _("Measure agreement"), "annotation.review.agreement.measure_in_job")
