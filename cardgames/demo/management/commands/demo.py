from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from cardgames.accounts import guests
from cardgames.demo import contents
from cardgames.demo.new_database import new_database
from cardgames.demo.people import People, create_people
from cardgames.hosting.command_lines import full_command


class Command(BaseCommand):
    help = "Fills an empty data folder with people, matches, a club and a report, to try the site."
    # They would open the database, which may not be ours to touch.
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        with new_database():
            self.stdout.write(f"Making a demo site in {settings.DATA_DIR} ...")
            self.stdout.flush()
            people = create_people()
            contents.fill(people)
            instructions = _instructions(people)
        self.stdout.write(instructions)


def _instructions(people: People) -> str:
    logins = [
        (people.player, "Start here: it is her move in every game, and she runs a club"),
        (people.rival, "Her friend, who has an open table"),
        (people.friend, "Her friend and opponent"),
        (people.stranger, "Has asked to be her friend"),
        (people.moderator, "Has a report to decide, at /admin/"),
        (people.administrator, "The administrator, at /admin/"),
    ]
    return "\n".join(
        [
            "\nTo start the site, run:",
            f"  {full_command()} serve",
            "\nThen open the address that it prints, and log in. Passwords are shown only once.",
            f"  {'Name':<11}Password",
            *(f"  {u.username:<11}{people.passwords[u.username]}  {note}" for u, note in logins),
            f"\nTo be the guest {people.guest.display_name}, add this to the address:",
            f"  {guests.link_of(people.guest).get_absolute_url()}",
        ]
    )
