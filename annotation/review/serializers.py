"""What the review API takes, and the shapes that it answers in."""

from rest_framework import serializers as s

from annotation.review.models import ConfusionCell, Decision


class DecideSerializer(s.Serializer):
    key = s.CharField(max_length=16, help_text="Of a difference in the queue.")
    choice = s.ChoiceField(
        Decision.Choice.values,
        allow_null=True,
        help_text='"own" accepts what the gold has there now. null opens the difference again, and changes no mark.',
    )
    version = s.IntegerField(min_value=0, default=0, help_text="Its place among the difference's versions.")
    reason = s.CharField(max_length=2000, allow_blank=True, default="")


class DetailSerializer(s.Serializer):
    name = s.CharField()
    value = s.CharField()


class DisputedVersionSerializer(s.Serializer):
    by = s.ListField(child=s.CharField())
    words = s.CharField()
    relation = s.CharField(allow_null=True)
    details = DetailSerializer(many=True)
    in_gold = s.BooleanField()
    contradicts = s.BooleanField(help_text="This link would contradict the gold's.")
    implied = s.BooleanField(help_text="The gold's links and dates imply this link already.")


class RemarkSerializer(s.Serializer):
    by = s.CharField()
    text = s.CharField()


class DecisionSerializer(s.Serializer):
    choice = s.ChoiceField(Decision.Choice.values)
    reason = s.CharField()
    by = s.CharField()


class DifferenceSerializer(s.Serializer):
    key = s.CharField()
    tag = s.CharField()
    title = s.CharField()
    kinds = s.ListField(child=s.CharField())
    spans = s.ListField(child=s.ListField(child=s.IntegerField()))
    ends = s.ListField(child=s.CharField(), help_text="Of a link: its source and target in the gold.")
    gold_id = s.CharField(allow_null=True)
    versions = DisputedVersionSerializer(many=True)
    absent = s.ListField(child=s.CharField(), help_text="The annotators who have nothing here.")
    comments = RemarkSerializer(many=True, help_text="On this mark or link, in the annotators' layers.")
    decision = DecisionSerializer(allow_null=True)


class UnmergedSerializer(s.Serializer):
    annotator = s.CharField()
    finished = s.BooleanField()


class AdjudicationSerializer(s.Serializer):
    gold = s.IntegerField(allow_null=True, help_text="The gold layer, once the adjudication has started.")
    finished = s.BooleanField()
    out_for_linking = s.BooleanField()
    annotators = s.ListField(child=s.CharField())
    unmerged = UnmergedSerializer(many=True, help_text="Layers that are new or changed: they make the gold stale.")
    contradictions = s.IntegerField()
    differences = DifferenceSerializer(many=True)


class ConfusionCellSerializer(s.ModelSerializer):
    class Meta:
        model = ConfusionCell
        fields = ["pair", "table", "labels", "count", "examples"]
