"""The `{% link_preview %}` tag, which writes a page's Open Graph tags."""

from typing import Any

from django import template
from django.templatetags.static import static

from cardgames.hosting.security.origins import own_origin
from cardgames.previews.describe import PICTURE_SIZE, Preview, preview_of

register = template.Library()


@register.inclusion_tag("previews/tags.html", takes_context=True)
def link_preview(context: template.Context, preview: Preview | None = None) -> dict[str, Any]:
    """Writes nothing on the pages of errors that are drawn without their request."""
    if not (request := context.get("request")):
        return {}
    preview = preview or preview_of(request)
    host = request.headers.get("host") or request.META.get("SERVER_NAME", "")
    origin = own_origin(host, secure=request.is_secure())
    picture = origin + static(preview.picture)
    return {"preview": preview, "origin": origin, "picture": picture, "size": PICTURE_SIZE}
