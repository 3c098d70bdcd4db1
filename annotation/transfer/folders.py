"""The folders of an export of every layer: gold/ and annotators/NAME/, each with its unfinished/."""

import re
from typing import NamedTuple

from django.contrib.auth.models import User

from annotation.projects.models import Project
from corpus.formats.reading import Input
from corpus.formats.sources import file_stem

_PATH = re.compile(r"(?:^|/)(?:annotators/([^/]+)|gold)(/unfinished)?$")
STAND_IN = " (imported)"  # nobody can register a name with brackets


class Folder(NamedTuple):
    annotator: str  # "" for the gold
    finished: bool

    @property
    def path(self) -> str:
        whose = f"annotators/{file_stem(self.annotator)}/" if self.annotator else "gold/"
        return whose if self.finished else f"{whose}unfinished/"

    @property
    def stand_in_name(self) -> str:
        return self.annotator.removesuffix(STAND_IN)[: 150 - len(STAND_IN)] + STAND_IN

    def names(self, user: User | None) -> bool:
        return bool(user and (file_stem(user.username) == self.annotator or user.username == self.stand_in_name))

    def account(self, project: Project) -> User:
        """The member of that name, else a stand-in that can't sign in and belongs to no project."""
        members = User.objects.filter(memberships__project=project)
        named = (user for user in members if file_stem(user.username) == self.annotator)
        if member := members.filter(username=self.annotator).first() or next(named, None):
            return member
        closed = {"is_active": False, "password": "!"}
        return User.objects.get_or_create(username=self.stand_in_name, defaults=closed)[0]


def in_folders(found: list[Input]) -> list[tuple[Input, Folder | None]]:
    """Each input with its folder. The gold goes first, as it may not join a document that has annotators' layers."""
    matches = [_PATH.search(each.folder.as_posix()) for each in found]
    if not any(match and any(match.groups()) for match in matches):  # any corpus may have a folder named gold
        return [(each, None) for each in found]
    folders = [Folder(match[1] or "", finished=not match[2]) if match else None for match in matches]
    return sorted(zip(found, folders, strict=True), key=lambda pair: bool(pair[1] and pair[1].annotator))
