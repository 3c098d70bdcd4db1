from django.urls import path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularAPIView

from annotation.projects.api import comments as comments_api
from annotation.projects.api import documents as documents_api
from annotation.projects.api import projects as projects_api
from annotation.projects.pages import documents, projects, questions

API = "api/projects/<int:project>"
urlpatterns = [
    path("", projects.home, name="home"),
    path("projects/new/", projects.new_project, name="new-project"),
    path("projects/<int:pk>/", projects.project, name="project"),
    path("projects/<int:pk>/settings/", projects.settings, name="project-settings"),
    path("projects/<int:pk>/settings/delete/", projects.delete_project, name="delete-project"),
    path("projects/<int:pk>/restore/", projects.restore_project, name="restore-project"),
    path("projects/<int:pk>/word-lists/", projects.word_lists, name="word-lists"),
    path("projects/<int:pk>/preannotate/", projects.preannotate, name="preannotate"),
    path("projects/<int:pk>/documents/", documents.documents, name="documents"),
    path("projects/<int:pk>/documents/change/", documents.change_documents, name="change-documents"),
    path("projects/<int:pk>/documents/<int:document>/", documents.document, name="document"),
    path("projects/<int:pk>/documents/<int:document>/give-back/", documents.give_back, name="give-back"),
    path("projects/<int:pk>/next/", documents.next_document, name="next-document"),
    path("projects/<int:pk>/questions/", questions.questions, name="questions"),
    path("projects/<int:pk>/questions/<int:question>/", questions.answer, name="answer"),
    path("api/schema/", SpectacularAPIView.as_view(), name="api-schema"),
    path("api/docs/", TemplateView.as_view(template_name="site/api_docs.html"), name="api-docs"),
    path("api/projects/", projects_api.Projects.as_view(), name="api-projects"),
    path(f"{API}/", projects_api.OneProject.as_view(), name="api-project"),
    path(f"{API}/restore/", projects_api.RestoreProject.as_view(), name="api-restore-project"),
    path(f"{API}/word-lists/", projects_api.WordLists.as_view(), name="api-word-lists"),
    path(f"{API}/preannotate/", projects_api.Preannotate.as_view(), name="api-preannotate"),
    path(f"{API}/documents/", documents_api.Documents.as_view(), name="api-documents"),
    path(f"{API}/next/", documents_api.NextDocument.as_view(), name="api-next-document"),
    path(f"{API}/assignments/", documents_api.Assignments.as_view(), name="api-assignments"),
    path(f"{API}/assignments/<int:pk>/", documents_api.OneAssignment.as_view(), name="api-assignment"),
    path(f"{API}/assignments/<int:pk>/reopen/", documents_api.ReopenAssignment.as_view(), name="api-reopen-assignment"),
    path(f"{API}/questions/", comments_api.Questions.as_view(), name="api-questions"),
    path("api/documents/<int:pk>/", documents_api.OneDocument.as_view(), name="api-document"),
    path("api/documents/<int:pk>/restore/", documents_api.RestoreDocument.as_view(), name="api-restore-document"),
    path("api/documents/<int:pk>/layers/", documents_api.Layers.as_view(), name="api-layers"),
    path("api/layers/<int:pk>/comments/", comments_api.Comments.as_view(), name="api-comments"),
    path("api/comments/<int:pk>/", comments_api.OneComment.as_view(), name="api-comment"),
]
