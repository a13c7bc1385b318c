from django import template

from courses.answers import scores

register = template.Library()


@register.filter
def percent(share: float | None) -> str:
    return "–" if share is None else scores.percent(share)
