from django.dispatch import Signal

document_deleted_or_restored = Signal()  # document
