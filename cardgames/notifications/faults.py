"""Words why a mail or a push failed. It is stored and logged in English."""

from django.utils.translation import gettext_noop

from cardgames.common.i18n.stored_sentences import StoredSentence


class Fault(StoredSentence):
    MAIL_REFUSED_SITE = gettext_noop(
        "The mail server refused the site. Check CARDGAMES_EMAIL_URL and "
        "CARDGAMES_EMAIL_FROM. It answered: %(reply)s"
    )
    MAIL_PUT_OFF = gettext_noop("The mail server put the mail off: %(reply)s")
    MAIL_REFUSED = gettext_noop("The mail server refused the mail: %(reply)s")
    MAIL_REFUSED_ADDRESS = gettext_noop("The mail server refused the address: %(reply)s")
    PUSH_ANSWERED = gettext_noop("The push service answered %(status)s: %(reply)s")
    PUSH_PAUSED = gettext_noop("The push service asked for a pause.")
    PUSH_NOT_TAKEN = gettext_noop("The push was not taken (%(error)s).")
    PUSH_NO_CONTACT = gettext_noop(
        "Apple refuses pushes from a site with no public contact. Set CARDGAMES_EMAIL_FROM "
        "to a real address. %(sentence)s"
    )
