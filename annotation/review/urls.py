from django.urls import path

from annotation.review import agreement_views, api, views

urlpatterns = [
    path("projects/<int:pk>/agreement/", agreement_views.agreement, name="agreement"),
    path("projects/<int:pk>/agreement/examples/", agreement_views.examples, name="agreement-examples"),
    path("projects/<int:pk>/adjudication/", views.adjudication, name="adjudication"),
    path("projects/<int:pk>/adjudication/next/", views.next_adjudication, name="next-adjudication"),
    path("documents/<int:pk>/adjudicate/", views.adjudicate, name="adjudicate"),
    path("api/projects/<int:project>/agreement/", api.AgreementView.as_view(), name="api-agreement"),
    path("api/projects/<int:project>/agreement/csv/", api.AgreementCsvView.as_view(), name="api-agreement-csv"),
    path("api/projects/<int:project>/agreement/confusions/", api.ConfusionsView.as_view(), name="api-confusions"),
    path("api/documents/<int:pk>/adjudication/", api.AdjudicationView.as_view(), name="api-adjudication"),
    path("api/documents/<int:pk>/adjudication/decisions/", api.DecisionsView.as_view(), name="api-decisions"),
]
