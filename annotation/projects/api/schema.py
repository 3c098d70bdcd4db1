"""What the OpenAPI schema says of every operation: its section, a one-line summary, and how it can fail."""

import re
from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema

# In the order of the work. A view's module decides its section.
SECTIONS = {
    "accounts": ("people", "Members, invitations, accounts and tokens."),
    "projects.api.projects": ("projects", "Settings and word lists."),
    "transfer": ("files", "Uploads and exports."),
    "projects.api.documents": ("documents", "Texts, and who works on them."),
    "editor": ("layers", "One person's annotations of a document, or the gold."),
    "projects.api.comments": ("comments", "Notes on marks, and questions for the curators."),
    "dashboard": ("dashboard", "Progress and corpus statistics."),
    "review": ("review", "Agreement and adjudication."),
    "search": ("search", "The concordance, consistency and bulk fixes."),
    "learning": ("models", "Training, and the models that it makes."),
    "releases": ("releases", "Frozen versions of the corpus."),
    "jobs": ("jobs", "Work that takes more than a moment."),
}
ERROR = {
    "type": "object",
    "required": ["detail"],
    "properties": {
        "detail": {"type": "string", "description": "Why, in the language that Accept-Language asks for."},
        "fields": {"description": "What is wrong with each field that is not valid."},
        "ids": {"type": "array", "items": {"type": "string"}, "description": "Of a 409: the marks and links."},
    },
}
REFUSED = {
    "description": "400: not valid, or refused. 401: no valid token. 403: not yours to change. "
    "404: not there, or not shared with you. 409: someone changed it first.",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}},
}


class OperationSchema(AutoSchema):
    def get_tags(self) -> list[str]:
        module = type(self.view).__module__.removeprefix("annotation.")
        return [tag for prefix, (tag, _about) in SECTIONS.items() if module.startswith(prefix)]

    def get_summary(self) -> str:
        return re.split(r"\.(?:\s|$)", self.get_description(), maxsplit=1)[0]


class ApiSchema(SchemaGenerator):
    def get_schema(self, request: Any = None, public: bool = False) -> dict[str, Any]:
        schema = super().get_schema(request, public)
        for operations in schema["paths"].values():
            for operation in operations.values():
                operation["responses"]["4XX"] = {"$ref": "#/components/responses/Refused"}
        schema["components"]["schemas"]["Error"] = ERROR
        schema["components"]["responses"] = {"Refused": REFUSED}
        return schema | {"tags": [{"name": tag, "description": about} for tag, about in SECTIONS.values()]}
