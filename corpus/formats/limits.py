"""How much may come in at once. Each limit is well above real use."""

from corpus.errors import Refusal
from corpus.translation import gettext as _

MEGABYTE = 1 << 20
DOCUMENT_CHARACTERS = 1_000_000
MARKS_DEEP = 20  # how many times over a document's marks may cover its text
FILE_BYTES = 100 * MEGABYTE
UPLOAD_BYTES = 500 * MEGABYTE
UNZIPPED_BYTES = 2000 * MEGABYTE
FILES = 50_000


def check_length(characters: int) -> None:
    if characters > DOCUMENT_CHARACTERS:
        message = _("The text has {count:,} characters, and the limit is {limit:,}. Split it into several documents.")
        raise Refusal(message.format(count=characters, limit=DOCUMENT_CHARACTERS))


def check_size(size: int, limit: int) -> None:
    if size > limit:
        message = _("It holds {size:,} MB, and the limit is {limit:,} MB. Bring it in several parts.")
        raise Refusal(message.format(size=-(-size // MEGABYTE), limit=limit // MEGABYTE))


def check_count(files: int) -> None:
    if files > FILES:
        raise Refusal(_("There are more than {limit:,} files. Bring them in several parts.").format(limit=FILES))
