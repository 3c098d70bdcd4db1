"""All that the editor needs to show a layer, sent inside the page so that opening takes one request."""

from itertools import accumulate
from urllib.parse import urlencode

import msgspec
from django.contrib.auth.models import User
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext

from annotation.editor.loading import document_of, may_write, snapshot
from annotation.layers.models import Layer
from corpus import schema
from corpus.analysis import Span
from corpus.document import Document
from corpus.tokens import segmentation_of


def _labels(labels: dict[str, schema.Label]) -> dict[str, str]:
    return {name: label.shown_in(get_language()) for name, label in labels.items()}


def _schema(document: Document) -> dict[str, object]:
    language = get_language()
    return {
        "tags": _labels(schema.TAGS),
        "prefixes": schema.ID_PREFIXES,
        "attributes": {
            tag: {
                name: {"label": label.shown_in(language), "values": values and _labels(values)}
                for name, (label, values, _) in attributes.items()
            }
            for tag, attributes in schema.ATTRIBUTES[document.lang].items()
        },
        "relations": {
            name: {"label": label.shown_in(language), "inverse": inverse}
            for name, (label, inverse) in schema.RELATIONS.items()
        },
    }


def _sentences(document: Document) -> list[list[Span]]:
    """The parser's words, which the dependency tree is drawn over, even if the document came with its own."""
    if analysis := document.analysis:
        return [[(t.start, t.end) for t in analysis.tokens[first:stop]] for first, stop in analysis.sentences]
    return [sentence for sentence in segmentation_of(document) if sentence]


def editor_address(layer: Layer) -> str:
    return f"{reverse('editor', args=[layer.document_id])}?layer={layer.pk}"


def page_data(layer: Layer, user: User) -> SafeString:
    """JSON that is safe inside a script element."""
    document = document_of(layer)
    annotations, sentences = document.annotations, _sentences(document)
    reasons = {item.reason for items in (annotations.marks, annotations.links) for item in items.values()}
    data = {
        "text": document.text,
        "lang": document.lang,
        "bounds": [offset for sentence in sentences for token in sentence for offset in token],
        "sentences": [0, *accumulate(map(len, sentences))][:-1],
        "layer": snapshot(layer, annotations),
        "writable": may_write(user, layer),
        "gold": layer.is_gold,
        "stage": layer.document.stage,
        "api": reverse("api-layer", args=[layer.pk]),
        # The time tells this layer from one that had its number in an earlier database at the same address.
        "outbox": f"perstime.unsent.{user.pk}.{layer.pk}.{layer.created_at.timestamp():.0f}.",
        "urls": {
            "login": f"{reverse('login')}?{urlencode({'next': editor_address(layer)})}",
            "date": reverse("api-date"),
            "review": static("review/panel.js"),
        },
        "reasons": {reason: gettext(reason) for reason in reasons if reason},
        **_schema(document),
    }
    return mark_safe(msgspec.json.encode(data).decode().replace("<", "\\u003c"))
