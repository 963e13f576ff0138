from django.forms.renderers import TemplatesSetting


class Renderer(TemplatesSetting):
    """Makes `{{ form }}` draw the site's own fields."""

    form_template_name = "common/form.html"
    field_template_name = "common/field.html"
