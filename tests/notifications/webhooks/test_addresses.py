"""Nothing here is sent: `parse` only reads text."""

import pytest

from cardgames import settings as defaults
from cardgames.common.refusals import Refused
from cardgames.notifications.webhooks.addresses import parse

DISCORD = "https://discord.com/api/webhooks/123/a-B_c"
SLACK = "https://hooks.slack.com/services/T01/B02/xYz"


@pytest.fixture(autouse=True)
def _the_usual_hosts_and_two_more(settings):
    settings.WEBHOOK_HOSTS = [*defaults.WEBHOOK_HOSTS, "ntfy.example", "own.example:8443"]


@pytest.mark.parametrize(
    ("pasted", "service", "url"),
    [
        (f"  {DISCORD}\n", "discord", f"{DISCORD}?wait=true"),
        (f"<{DISCORD}/>\u200b", "discord", f"{DISCORD}?wait=true"),
        ("https://discordapp.com/api/webhooks/123/a-B_c", "discord", f"{DISCORD}?wait=true"),
        ("HTTPS://PTB.Discord.com/api/v10/webhooks/123/a-B_c", "discord", f"{DISCORD}?wait=true"),
        (f"{DISCORD}/slack?wait=false", "discord", f"{DISCORD}?wait=true"),
        (f"{DISCORD}?thread_id=99", "discord", f"{DISCORD}?wait=true&thread_id=99"),
        (SLACK, "slack", SLACK),
        ("ntfy.sh/my_Turns-7", "ntfy", "https://ntfy.sh/my_Turns-7"),
        ("https://ntfy.sh:443/apple/?title=x#y", "ntfy", "https://ntfy.sh/apple"),
        ("ntfy.example/turns", "ntfy", "https://ntfy.example/turns"),
        ("own.example:8443/turns", "ntfy", "https://own.example:8443/turns"),
    ],
)
def test_an_address_is_taken_as_people_paste_it(pasted, service, url):
    assert parse(pasted) == (service, url)


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (DISCORD.replace("https", "http"), "must start with https"),
        ("https://mina:secret@ntfy.sh/turns", "a password"),
        ("https://ntfy.sh@elsewhere.example/turns", "a password"),
        ("https://ntfy.sh/turns?auth=secret", "access token"),
        ("https://ntfy.sh:8443/turns", "that port"),
        ("https://own.example/turns", "only to these servers"),
        ("https://ntfy.sh.elsewhere.example/turns", "only to these servers: discord.com, "),
        ("https://ntfy.sh\\.elsewhere.example/turns", "only to these servers"),
        ("https://notdiscord.com/api/webhooks/123/secret", "only to these servers"),
        ("https://discord.com/channels/1/2", "Integrations"),
        ("https://discord.com/api/webhooks/123", "whole address"),
        ("https://discord.com/turns", "Integrations"),
        (f"{DISCORD}/../../../users", "Integrations"),
        (f"{DISCORD}?thread_id=general", "thread’s number"),
        ("https://hooks.slack.com/triggers/T01/2/secret", "workflow"),
        ("https://owls.slack.com/archives/C01", "incoming webhook"),
        ("https://ntfy.sh", "ends with a topic"),
        ("https://ntfy.sh/app", "ends with a topic"),
        ("https://ntfy.sh/차례", "ends with a topic"),
        ("https://ntfy.sh/my turns", "a space"),
        ("https://[ntfy.sh/turns", "not a web address"),
        pytest.param(DISCORD + "a" * 500, "too long", id="long"),
    ],
)
def test_a_refusal_names_the_cause_and_quotes_no_secret(pasted, cause):
    with pytest.raises(Refused, match=cause) as refusal:
        parse(pasted)
    assert "secret" not in str(refusal.value)


def test_a_site_may_take_no_webhooks(settings):
    settings.WEBHOOK_HOSTS = []
    with pytest.raises(Refused, match="turned off on this site"):
        parse(DISCORD)
