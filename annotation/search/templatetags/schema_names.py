from django import template

from annotation.review.labels import attribute_name, tag_name, value_name

register = template.Library()
register.filter(attribute_name)
register.filter(tag_name)


@register.filter
def as_value_of(value: str, attribute: str) -> str:
    return value_name(attribute, value)
