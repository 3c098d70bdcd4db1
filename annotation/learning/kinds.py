from django.utils.translation import gettext_lazy as _

from annotation.jobs.registry import TRAINING, Kind

PREANNOTATE = Kind("preannotate", _("Parse and pre-annotate"), "annotation.learning.preannotation.preannotate")
RETRAIN = Kind("retrain", _("Retrain"), "annotation.learning.retraining.retrain", TRAINING)
MISTAKES = Kind("mistakes", _("Look for likely mistakes"), "annotation.learning.diagnosis.likely_mistakes", TRAINING)
CURVE = Kind("curve", _("Draw the learning curve"), "annotation.learning.diagnosis.learning_curve", TRAINING)
INSTALL_STANZA = Kind("install_stanza", _("Install Stanza"), "annotation.learning.parsers.install_stanza", TRAINING)
