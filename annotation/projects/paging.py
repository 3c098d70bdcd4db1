from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from rest_framework.pagination import PageNumberPagination

ROWS = 50


class Pages(PageNumberPagination):
    page_size_query_param = "page_size"
    max_page_size = 500


def page_of(request: HttpRequest, rows: QuerySet[Any]) -> "Page[Any]":
    return Paginator(rows, ROWS).get_page(request.GET.get("page"))
