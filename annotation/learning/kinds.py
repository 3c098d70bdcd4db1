from django.utils.translation import gettext_lazy as _

from annotation.jobs.registry import TRAINING, Kind

PREANNOTATE = Kind("preannotate", _("Parse and pre-annotate"), "annotation.learning.preannotation.preannotate")
RETRAIN = Kind("retrain", _("Retrain"), "annotation.learning.retraining.retrain", TRAINING)
