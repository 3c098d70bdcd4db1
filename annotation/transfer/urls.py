from django.urls import path

from annotation.transfer import api, pages

urlpatterns = [
    path("projects/<int:pk>/upload/", pages.upload, name="upload"),
    path("projects/<int:pk>/upload/<int:upload_pk>/", pages.report, name="upload-report"),
    path("projects/<int:pk>/export/", pages.export, name="export"),
    path("documents/<int:pk>/export/", pages.export_document, name="export-document"),
    path("api/projects/<int:project>/uploads/", api.Uploads.as_view(), name="api-uploads"),
    path("api/uploads/<int:pk>/", api.UploadDetail.as_view(), name="api-upload"),
    path("api/uploads/<int:pk>/report/", api.UploadReport.as_view(), name="api-upload-report"),
    path("api/projects/<int:project>/export/", api.ProjectExport.as_view(), name="api-export"),
    path("api/documents/<int:pk>/export/", api.DocumentExport.as_view(), name="api-export-document"),
]
