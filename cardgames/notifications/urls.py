"""The routes of the inbox, notice settings, links in mail, the manifest and the service worker."""

from django.urls import path

from cardgames.notifications.views import browser, mail_links, pages, webhook

urlpatterns = [
    path("inbox/", pages.inbox_page, name="inbox"),
    path("inbox/bell/", pages.bell, name="bell"),
    path("settings/notices/", pages.settings_page, name="notice_settings"),
    path("settings/notices/test/", pages.send_test, name="send_test_notice"),
    path("settings/notices/confirmation/", pages.resend_confirmation, name="ask_to_confirm_email"),
    path("settings/notices/resume-mail/", pages.resume_mail, name="resume_mail"),
    path("settings/notices/push/", browser.push, name="push_subscription"),
    path("settings/notices/webhook/", webhook.own_webhook, name="own_webhook"),
    path("settings/time-zone/", browser.time_zone, name="time_zone"),
    path("mail/confirm/<str:token>/", mail_links.confirm_email, name="confirm_email"),
    path("mail/unsubscribe/<str:token>/", mail_links.unsubscribe, name="unsubscribe"),
    path("manifest.webmanifest", browser.manifest, name="manifest"),
    path("service-worker.js", browser.service_worker, name="service_worker"),
]
