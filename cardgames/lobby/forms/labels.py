from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString


def _described(label: object, description: object) -> SafeString:
    return format_html("<b>{}</b><small>{}</small>", label, description)


described = lazy(_described, SafeString)
"""The label of a choice, with a line of explanation under it."""
