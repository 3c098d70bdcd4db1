"""The site's Persian catalogue is whole, well spelt, and compiled from what is committed."""

import re
import shutil
from pathlib import Path

import polib
import pytest
from django.contrib.auth.password_validation import password_validators_help_texts, validate_password
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.utils import translation

ROOT = Path(__file__).parents[2]
CATALOGUE = ROOT / "annotation/locale/fa/LC_MESSAGES/django.po"
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd]|\{\w+[^}]*\}|</?\w+>")
MISSPELT = re.compile(
    r"[\N{ARABIC LETTER YEH}\N{ARABIC LETTER KAF}“”]"
    r"|(?:^| )ن?می | ها(?:ی|یی)?\b"  # a space where a half-space belongs
    r"|\u200c(?!\w)|(?<!\w)\u200c"
)


@pytest.fixture(scope="module")
def catalogue():
    return polib.pofile(CATALOGUE)


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def translations(entries):
    return {entry.msgid_with_context: forms(entry) for entry in entries}


def test_every_message_is_translated_with_its_placeholders(catalogue):
    assert not [entry.msgid for entry in catalogue if not entry.translated()]
    for entry in catalogue:
        for persian in forms(entry):
            assert set(PLACEHOLDER.findall(persian)) == set(PLACEHOLDER.findall(entry.msgid))


def test_the_persian_has_its_own_letters_quotes_and_half_spaces(catalogue):
    assert not [persian for entry in catalogue for persian in forms(entry) if MISSPELT.search(persian)]


def test_the_compiled_catalogue_is_up_to_date(catalogue):
    assert translations(polib.mofile(CATALOGUE.with_suffix(".mo"))) == translations(catalogue)


def test_djangos_password_messages_are_in_our_persian():
    with translation.override("fa"):
        with pytest.raises(ValidationError) as refused:
            validate_password("123")
        said = [*refused.value.messages, *password_validators_help_texts()]
    assert not [message for message in said if "گذرواژه" not in message or MISSPELT.search(message)]


@pytest.mark.services
def test_the_catalogue_has_just_the_messages_of_the_source(catalogue, tmp_path, monkeypatch, settings):
    """Needs GNU gettext. If it fails, run `make messages` and translate what is new."""
    leave_out = shutil.ignore_patterns("locale", "bundled", "__pycache__")
    for folder in ("annotation", "classifiers", "corpus", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=leave_out)
    monkeypatch.chdir(tmp_path)
    settings.LOCALE_PATHS = [tmp_path / "locale"]
    call_command("makemessages", locale=["fa"], verbosity=0)
    in_source = polib.pofile(tmp_path / "locale/fa/LC_MESSAGES/django.po")
    assert translations(in_source).keys() == translations(catalogue).keys()
