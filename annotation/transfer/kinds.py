from django.utils.translation import gettext_lazy as _

from annotation.jobs.registry import Kind

IMPORT = Kind("import", _("Import"), "annotation.transfer.importing.run_import")
