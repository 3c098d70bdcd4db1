from django.utils.translation import gettext_lazy as _

from annotation.jobs.registry import Kind

INDEX = Kind("index", _("Update the search index"), "annotation.search.indexing.index_in_job")
