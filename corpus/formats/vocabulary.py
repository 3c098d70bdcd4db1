"""The tags, attributes and values that an export uses, for the side files that configure MAE and brat."""

from collections import defaultdict

from corpus.document import Document
from corpus.formats.attributes import flattened, items_of
from corpus.schema import ATTRIBUTES, OWN_RELATIONS


class Vocabulary:
    """All that the schema offers in the documents' languages, and whatever else they hold."""

    def __init__(self) -> None:
        self.names: dict[str, dict[str, None]] = defaultdict(dict)  # ordered sets, by tag
        self.values: dict[tuple[str, str], dict[str, None]] = {("TLINK", "relType"): dict.fromkeys(OWN_RELATIONS)}

    def add(self, document: Document) -> None:
        for tag, attributes in ATTRIBUTES[document.lang].items():
            for name, attribute in attributes.items():
                self.names[tag][name] = None
                if attribute.values:
                    self.values.setdefault((tag, name), {}).update(dict.fromkeys(attribute.values))
        for item in items_of(document.annotations):
            for name, value in flattened(item).items():
                self.names[item.tag][name] = None
                if (item.tag, name) in self.values:
                    self.values[item.tag, name][value] = None
        for link in document.annotations.links.values():
            self.values.setdefault((link.tag, "relType"), {})[link.relation] = None
