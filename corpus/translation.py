"""Messages in the user's language, for code that does not know Django.

They are English until the web app plugs its catalogue in.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def use_catalogue(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def gettext(message: str) -> str:
    return _translate(message)


def gettext_noop(message: str) -> str:
    """Puts a message in the catalogue, to be stored in English and translated when it is shown."""
    return message
