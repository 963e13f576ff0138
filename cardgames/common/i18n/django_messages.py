"""Marks those of Django's messages that our catalogues reword, since its own read badly."""

from django.utils.translation import gettext_noop, ngettext_lazy

TIMES_AGO = (
    ngettext_lazy("a second ago", "%(count)s seconds ago", "count"),
    ngettext_lazy("a minute ago", "%(count)s minutes ago", "count"),
    ngettext_lazy("an hour ago", "%(count)s hours ago", "count"),
)
SHORT_WEEKDAYS = (
    gettext_noop("Mon"),
    gettext_noop("Tue"),
    gettext_noop("Wed"),
    gettext_noop("Thu"),
    gettext_noop("Fri"),
    gettext_noop("Sat"),
    # Translators: Sunday.
    gettext_noop("Sun"),
)
FIELD_ERRORS = (
    gettext_noop("This field is required."),
    gettext_noop("Select a valid choice. %(value)s is not one of the available choices."),
    gettext_noop("Select a valid choice. That choice is not one of the available choices."),
    ngettext_lazy(
        "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
        "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
        "limit_value",
    ),
)
ADMIN = (
    gettext_noop(" By %(filter_title)s "),
    gettext_noop("Added:"),
    gettext_noop("Start typing to filter…"),
    gettext_noop("log entry"),
    gettext_noop("log entries"),
    gettext_noop("Change history: %s"),
    gettext_noop("Yes, I’m sure"),
    gettext_noop("No, take me back"),
    gettext_noop("Objects"),
    gettext_noop("Save and add another"),
    gettext_noop("Save and continue editing"),
    gettext_noop("Delete selected %(verbose_name_plural)s"),
    gettext_noop("Action:"),
    gettext_noop("action time"),
    gettext_noop("action flag"),
    gettext_noop("None available"),
)
# Django's Russian puts a model's name where it would have to be declined.
ADMIN_TITLES = (
    # Translators: These four take the name of a kind of row in the admin, such as "group".
    gettext_noop("Add %s"),
    gettext_noop("Change %s"),
    gettext_noop("View %s"),
    gettext_noop("Add %(name)s"),
)
