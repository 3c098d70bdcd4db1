"""How other features keep their own tables true. Each is sent inside the transaction, so receivers must be quick."""

from django.dispatch import Signal

layer_written = Signal()  # layer, annotations, operations, inverse
layer_state_changed = Signal()  # layer: it was made, finished or reopened
document_parsed = Signal()  # document (the row), parsed (the corpus.Document)
