from django.urls import path

from annotation.jobs import api, views

urlpatterns = [
    path("projects/<int:project>/jobs/", views.job_list, name="jobs"),
    path("jobs/<int:job>/", views.job_page, name="job"),
    path("jobs/<int:job>/cancel/", views.job_action, {"action": "cancel"}, name="cancel-job"),
    path("jobs/<int:job>/retry/", views.job_action, {"action": "retry"}, name="retry-job"),
    path("api/projects/<int:project>/jobs/", api.JobList.as_view(), name="api-jobs"),
    path("api/jobs/<int:job>/", api.JobDetail.as_view(), name="api-job"),
    path("api/jobs/<int:job>/cancel/", api.JobAction.as_view(), {"action": "cancel"}, name="api-cancel-job"),
    path("api/jobs/<int:job>/retry/", api.JobAction.as_view(), {"action": "retry"}, name="api-retry-job"),
]
