"""The pages of allauth that we use, under its own names. Include these before the admin's."""

from allauth.account import views as allauth
from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import path, re_path

from cardgames.accounts import views

urlpatterns = [
    path("accounts/signup/", views.SignupView.as_view(), name="account_signup"),
    path("accounts/login/", allauth.login, name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/email/", views.change_email, name="account_email"),
    path("accounts/password/change/", views.change_password, name="account_change_password"),
    path(
        "accounts/password/reset/", views.PasswordResetView.as_view(), name="account_reset_password"
    ),
    path(
        "accounts/password/reset/done/",
        allauth.password_reset_done,
        name="account_reset_password_done",
    ),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
    # The admin's own versions of these have no rate limits, and its log-out closes no sockets.
    path("admin/login/", secure_admin_login(admin.site.login)),
    path("admin/logout/", allauth.logout),
    path("admin/password_change/", views.change_password),
]
