import gettext
import re

from django.conf import settings

MESSAGE = re.compile(r'\b(?:t|gettext)\(\s*"(.+?)"[,)]')
PLACEHOLDER = re.compile(r"\{\w+\}")


def test_every_message_of_the_scripts_is_in_persian_with_its_placeholders():
    persian = gettext.translation("djangojs", settings.LOCALE_PATHS[0], ["fa"])
    scripts = (path.read_text(encoding="utf-8") for path in (settings.ASSETS / "static").rglob("*.js"))
    translations = {message: persian.gettext(message) for script in scripts for message in MESSAGE.findall(script)}
    assert "Next proposal" in translations
    assert not [
        message
        for message, translation in translations.items()
        if translation == message or set(PLACEHOLDER.findall(translation)) != set(PLACEHOLDER.findall(message))
    ]


def test_the_page_gets_the_catalogue_of_its_language(client, db):
    persian, english = (client.get("/catalogue.js", headers={"Accept-Language": name}) for name in ("fa", "en"))
    assert b'"Next proposal"' in persian.content and b'"Next proposal"' not in english.content
