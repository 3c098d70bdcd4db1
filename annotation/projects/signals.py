from django.dispatch import Signal

documents_deleted_or_restored = Signal()  # project, ids, deleted
