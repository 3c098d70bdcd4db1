"""What the editor's API takes, and what its schema says that it gives."""

from typing import Any

import msgspec
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, ChoiceField, DictField, IntegerField, ListField

from corpus.edits import Operation
from corpus.errors import Refusal
from corpus.translation import gettext as _

LARGEST = 2**31 - 1


@extend_schema_field({"type": "array", "items": {"type": "object"}})
class OperationsField(serializers.Field):
    def to_internal_value(self, data: Any) -> list[Operation]:
        try:
            return msgspec.convert(data, list[Operation])
        except msgspec.ValidationError as error:
            raise Refusal(_("The operations can't be read: {reason}").format(reason=error)) from None


class Step(serializers.Serializer):
    request_id = CharField(max_length=100, default="", help_text="A request that is sent again is applied once.")


class Edit(Step):
    base_version = IntegerField(min_value=0, max_value=LARGEST)
    operations = OperationsField(help_text='Each has an "op": add_mark, add_link, change or remove.')


class Restore(Step):
    version = IntegerField(min_value=1, max_value=LARGEST)


class Finish(serializers.Serializer):
    version = IntegerField(min_value=1, max_value=LARGEST)
    proposals = ChoiceField(["accept", "drop"], default=None, help_text="What becomes of those that are left.")


class MarkQuery(serializers.Serializer):
    id = CharField()


class PairQuery(serializers.Serializer):
    source = CharField()  # type: ignore[assignment]
    target = CharField()


class TreeQuery(serializers.Serializer):
    sentence = IntegerField(min_value=0)


class TimelineQuery(serializers.Serializer):
    start = IntegerField(min_value=0, default=0)
    end = IntegerField(min_value=0, default=LARGEST)


class HistoryQuery(serializers.Serializer):
    since = IntegerField(min_value=1, max_value=LARGEST, default=1, help_text="The oldest version to list.")


class DateQuery(serializers.Serializer):
    calendar = ChoiceField(["GREGORIAN", "JALALI", "HIJRI"])
    year = IntegerField(min_value=1, max_value=9999)
    month = IntegerField(min_value=1, max_value=12, default=None)
    day = IntegerField(min_value=1, max_value=31, default=None)
    time = CharField(max_length=20, default="")


class Snapshot(serializers.Serializer):
    version = IntegerField()
    finished = BooleanField()
    marks = ListField(child=DictField())
    links = ListField(child=DictField())


class Written(serializers.Serializer):
    version = IntegerField()
    operations = OperationsField(help_text="As they were applied, with the attributes that were filled in.")
