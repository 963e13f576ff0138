"""The model of the site's house rules, and their default text."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cardgames.common.i18n.languages import in_each_language


def usual_rules() -> str:
    return gettext(
        "Be kind. No insults, threats, hate or obscenity, in chat or in your name.\n"
        "Play fair. Use one account, and take no help that the others have not agreed to.\n"
        "Finish what you start. If you must go, resign or take a vacation.\n"
        "Do not advertise, flood the chat or pose as someone else.\n"
        "Keep other people’s private details private."
    )


class HouseRules(models.Model):
    """The site's rules and contact details, in at most one row. With no row, the defaults apply."""

    rules = models.TextField(
        _("rules"), default=usual_rules, help_text=_("Plain text, one rule on each line.")
    )
    contact = models.TextField(
        _("contact"),
        blank=True,
        help_text=_("How to reach the people who run this site. Anyone can read it."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("house rules and contact")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_set_of_rules")]

    def __str__(self) -> str:
        return gettext("House rules and contact")

    def get_absolute_url(self) -> str:
        return reverse("house_rules")

    @property
    def rules_text(self) -> str:
        """The usual rules are translated, in whatever language they were saved. Others are not."""
        usual = in_each_language(lambda: _lines(usual_rules()))
        is_usual = _lines(self.rules) in usual.values()
        return usual_rules() if is_usual else self.rules

    @property
    def rule_list(self) -> list[str]:
        return _lines(self.rules_text)


def _lines(text: str) -> list[str]:
    return [rule for line in text.splitlines() if (rule := line.strip())]
