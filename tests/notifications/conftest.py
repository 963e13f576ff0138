import pytest

from cardgames.accounts.models import User
from cardgames.notifications.models import Way
from cardgames.notifications.outbox import worker
from tests.notifications.fake_services import ChatApp, MailServer, PushService


@pytest.fixture(autouse=True)
def _the_loop_sends_on_this_thread(monkeypatch, clock):
    """Another thread would not see a test's transaction."""
    monkeypatch.setattr(worker, "run", lambda: [worker.drain(way) for way in Way.values] and None)


@pytest.fixture
def smtp(settings):
    with MailServer() as server:
        settings.MAIL_ENABLED = True
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


@pytest.fixture
def pushes(settings, monkeypatch):
    with PushService() as service:
        settings.PUSH_SERVICES = [service.host]
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", service.certificate)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield service


@pytest.fixture
def chat(settings, monkeypatch):
    with ChatApp() as service:
        settings.WEBHOOK_HOSTS = [service.host]
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", service.certificate)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield service


@pytest.fixture
def admin_user(db):
    """With no address, which would be mailed a link."""
    return User.objects.create_superuser("host")
