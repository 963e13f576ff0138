"""Replacements for two of the admin's views, which give staff too much access."""

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.contrib.contenttypes.models import ContentType
from django.contrib.contenttypes.views import shortcut
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect


@login_not_required
@secure_admin_login  # type: ignore[untyped-decorator]
def login(request: HttpRequest) -> HttpResponse:
    """Uses allauth's log-in page. The admin's has no rate limit on guessing a password."""
    return redirect("admin:index")


@admin.site.admin_view
def view_on_site(request: HttpRequest, content_type_id: str, object_id: str) -> HttpResponse:
    """Adds a permission check to "View on site". Django's would reveal any row's URL.

    That includes a guest's log-in link.
    """
    type_id = int(content_type_id) if content_type_id.isdecimal() else None
    model = get_object_or_404(ContentType, pk=type_id).model_class()
    if model is None or not admin.site.is_registered(model):
        raise PermissionDenied
    if not admin.site.get_model_admin(model).has_view_permission(request):
        raise PermissionDenied
    return shortcut(request, content_type_id, object_id)
