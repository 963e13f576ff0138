"""The account URLs, under allauth's names for them. Include these before the admin's."""

from allauth.account import views as allauth
from django.contrib.auth.decorators import login_not_required
from django.urls import path, re_path

from cardgames.accounts.views import admin_login, guests, language, members
from cardgames.accounts.views.guests import unless_guest

signup = unless_guest(members.SignupView.as_view(), guests.add_password)
login = unless_guest(allauth.login, guests.before_logging_in)
change_email = unless_guest(members.change_email, guests.password_first)
change_password = unless_guest(members.change_password, guests.password_first)
reset_password = login_not_required(members.PasswordResetView.as_view())

urlpatterns = [
    path("language/", language.choose_language, name="language"),
    path("accounts/signup/", signup, name="account_signup"),
    path("accounts/signup/<slug:token>/", signup, name="signup_link"),
    path("accounts/guest/", guests.own_link, name="guest"),
    path("accounts/guest/<slug:token>/", guests.log_in_by_link, name="guest_return"),
    path("accounts/login/", login, name="account_login"),
    path("accounts/logout/", guests.logout, name="account_logout"),
    path(
        "accounts/inactive/", login_not_required(allauth.account_inactive), name="account_inactive"
    ),
    path("accounts/email/", change_email, name="account_email"),
    path("accounts/password/change/", change_password, name="account_change_password"),
    path("accounts/password/reset/", reset_password, name="account_reset_password"),
    path(
        "accounts/password/reset/done/",
        login_not_required(allauth.password_reset_done),
        name="account_reset_password_done",
    ),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
    # The admin's own versions of these have no rate limits, and its log-out closes no sockets.
    path("admin/login/", admin_login.login),
    path("admin/logout/", allauth.logout),
    path("admin/password_change/", members.change_password),
    path("admin/r/<path:content_type_id>/<path:object_id>/", admin_login.view_on_site),
]
