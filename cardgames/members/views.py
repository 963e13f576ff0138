from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from cardgames.accounts.models import User
from cardgames.accounts.sanctions import name_freeze_in_words
from cardgames.members.forms import ProfileForm


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest) -> HttpResponse:
    # The form writes even a refused name to its instance, and the header shows `request.user`.
    user = User.objects.get(username=request.user.get_username())
    if freeze := name_freeze_in_words(user):
        return render(request, "members/settings.html", {"freeze": freeze})
    form = ProfileForm(request.POST or None, instance=user)
    if not form.is_valid():
        return render(request, "members/settings.html", {"form": form})
    user.save(update_fields=["display_name"])
    messages.success(request, _("Others now see you as %(name)s.") % {"name": user})
    return redirect("settings")
