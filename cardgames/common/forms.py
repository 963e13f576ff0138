"""The form renderer that every form uses."""

from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting


class CountedField(forms.BoundField):
    """Makes browser and server agree on a text's length: a line break or code point counts as 1."""

    @property
    def data(self) -> Any:
        # A browser counts a line break as one character, and then sends it as two.
        sent = super().data
        return sent.replace("\r\n", "\n") if isinstance(sent, str) else sent

    def build_widget_attrs(
        self, attrs: dict[str, Any], widget: forms.Widget | None = None
    ) -> dict[str, Any]:
        # `maxlength` counts an emoji twice and silently truncates pasted text, so
        # `static/common/lengths.js` replaces it.
        attrs = super().build_widget_attrs(attrs, widget)
        most = (widget or self.field.widget).attrs.get("maxlength")
        return attrs | {"maxlength": False, "data-max-length": most} if most else attrs


class Renderer(TemplatesSetting):
    """Renders `{{ form }}` with the site's own field templates, in the admin too."""

    form_template_name = "common/form.html"
    field_template_name = "common/field.html"
    bound_field_class = CountedField
