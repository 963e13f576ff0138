"""Django's titles for the admin's forms, marked so that our catalogues can reword them.

Each takes a model's name, which its own Russian puts where the name would have to be declined.
"""

from django.utils.translation import gettext_noop

REWORDED = (
    # Translators: These four take the name of a kind of row in the admin, such as "group".
    gettext_noop("Add %s"),
    gettext_noop("Change %s"),
    gettext_noop("View %s"),
    gettext_noop("Add %(name)s"),
)
