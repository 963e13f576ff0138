from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting


class CountedField(forms.BoundField):
    """Makes a box and the server count alike: one for a line break, and one for any code point."""

    @property
    def data(self) -> Any:
        # A browser counts a line break as one character, and then sends it as two.
        sent = super().data
        return sent.replace("\r\n", "\n") if isinstance(sent, str) else sent

    def build_widget_attrs(
        self, attrs: dict[str, Any], widget: forms.Widget | None = None
    ) -> dict[str, Any]:
        # `maxlength` counts an emoji twice, and cuts pasted text short without a word.
        # `static/common/lengths.js` takes its place.
        attrs = super().build_widget_attrs(attrs, widget)
        most = (widget or self.field.widget).attrs.get("maxlength")
        return attrs | {"maxlength": False, "data-max-length": most} if most else attrs


class Renderer(TemplatesSetting):
    """Makes `{{ form }}` draw the site's own fields. Every form has it, the admin's too."""

    form_template_name = "common/form.html"
    field_template_name = "common/field.html"
    bound_field_class = CountedField
