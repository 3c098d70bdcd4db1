"""Pre-annotation, retraining and the models that come of it."""
