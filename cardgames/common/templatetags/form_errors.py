"""A tag that lists the errors of a refused form, for the top of a page too long to see at once."""

from django import forms, template

register = template.Library()


@register.inclusion_tag("common/error_summary.html")
def error_summary(heading: str, *parts: forms.Form | str) -> dict[str, object]:
    """Renders nothing if there are no errors. A part that the page lacks is passed as ""."""
    refused = [part for part in parts if isinstance(part, forms.Form) and part.errors]
    return {"heading": heading, "forms": refused}
