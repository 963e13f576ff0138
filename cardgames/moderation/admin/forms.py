"""The forms with which staff decide a case. Each decision is a button named `decision`."""

from collections.abc import Sequence
from datetime import timedelta

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.accounts.models import MAX_REASON_LENGTH, Sanction
from cardgames.chat.models import Line
from cardgames.common.i18n.languages import in_english
from cardgames.moderation.models import Report
from cardgames.moderation.sanctions.impose_and_lift import Ruling
from cardgames.moderation.texts import Text
from cardgames.tournaments.models import MAX_REASON_LENGTH as MAX_RULING_LENGTH

DISMISS, UPHOLD = "dismiss", "uphold"
GRANT, REFUSE = "grant", "refuse"
END = "end"
FOR_GOOD = "forever"
LENGTHS = {
    "1": _("1 hour"),
    "24": _("1 day"),
    "168": _("1 week"),
    "720": _("30 days"),
    FOR_GOOD: _("For good"),
}
# By the reason for a report, what is suggested as the reason for its sanction.
SUGGESTED_REASONS = dict(Report.Reason.choices) | {
    Report.Reason.OTHER: _("Against the house rules")
}


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason, which the player will read"),
        max_length=MAX_REASON_LENGTH,
        widget=forms.Textarea({"rows": 2, "dir": "auto"}),
        error_messages={"required": _("Give a reason. The player will read it.")},
    )


class AnswerForm(ReasonForm):
    decision = forms.ChoiceField(
        choices={GRANT: _("Lift the sanction"), REFUSE: pgettext_lazy("a sanction", "Keep it")}
    )


class RulingForm(ReasonForm):
    decision = forms.ChoiceField(choices=Sanction.Kind.choices)
    hours = forms.ChoiceField(label=_("Length of a mute or ban"), choices=LENGTHS, initial="24")
    hide = forms.BooleanField(label=_("Also hide the line"), required=False, initial=True)

    def clean_reason(self) -> str:
        """A suggested reason is stored in English, so that each reader has it translated."""
        typed = self.cleaned_data["reason"]
        reason = next((each for each in SUGGESTED_REASONS.values() if each == typed), typed)
        with in_english():
            return str(reason)

    def ruling(self, line: Line | None, text: Text | None = None) -> Ruling:
        typed = self.cleaned_data
        length = None if typed["hours"] == FOR_GOOD else timedelta(hours=int(typed["hours"]))
        is_hiding = typed["hide"] or typed["decision"] == Sanction.Kind.HIDDEN_LINE
        is_removing = typed["hide"] or typed["decision"] in Sanction.TEXT_REMOVALS
        removed = (line if is_hiding else None, text if is_removing else None)
        return Ruling(typed["decision"], typed["reason"], length, *removed)


class PlaceForm(forms.Form):
    """Removes one of these texts of a club or a tournament, or ends it."""

    reason = forms.CharField(
        label=_("Reason"),
        max_length=MAX_RULING_LENGTH,
        widget=forms.Textarea({"rows": 2, "dir": "auto"}),
        error_messages={"required": _("Give a reason.")},
    )
    decision = forms.CharField()

    def __init__(self, texts: Sequence[Text], data: QueryDict | None) -> None:
        super().__init__(data)
        self.texts = {text.key: text for text in texts}

    def clean_decision(self) -> str:
        decision: str = self.cleaned_data["decision"]
        if decision != END and decision not in self.texts:
            raise forms.ValidationError(_("Those words have been changed or removed already."))
        return decision
