"""The forms for players: reports, appeals, and setting a password by a reset link."""

from django import forms
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.forms import ResetPasswordKeyForm
from cardgames.common.refusals import Refused
from cardgames.moderation.models import MAX_APPEAL_LENGTH, MAX_NOTE_LENGTH, Report
from cardgames.moderation.staff import reset_links

Reason = Report.Reason
LINE_REASONS = [each for each in Reason if each not in (Reason.CHEATING, Reason.IMITATION)]
NO_REASON = {"required": _("Choose a reason."), "invalid_choice": _("Choose one of the reasons.")}


class LineReportForm(forms.Form):
    reason = forms.ChoiceField(
        choices=[(each.value, each.label) for each in LINE_REASONS], error_messages=NO_REASON
    )


class PlayerReportForm(forms.Form):
    about = forms.ChoiceField(
        label=_("What is the trouble with?"),
        choices=[(Report.About.PLAYER, _("How they behave")), (Report.About.NAME, _("Their name"))],
        initial=Report.About.PLAYER,
        widget=forms.RadioSelect,
    )
    reason = forms.ChoiceField(
        label=_("Why?"), choices=Reason.choices, widget=forms.RadioSelect, error_messages=NO_REASON
    )
    note = forms.CharField(
        label=_("Anything to add? (optional)"),
        max_length=MAX_NOTE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )


class AppealForm(forms.Form):
    text = forms.CharField(
        label=_("Why should this be lifted?"),
        help_text=_("You can appeal once, so say all that you want a moderator to know."),
        max_length=MAX_APPEAL_LENGTH,
        widget=forms.Textarea({"rows": 4, "dir": "auto"}),
    )


class ResetByLinkForm(ResetPasswordKeyForm):
    """Sets a new password. If staff made the link, it rechecks their right and records the use."""

    def clean(self) -> None:
        super().clean()
        try:
            reset_links.check_use(self.user, self.temp_key)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def save(self) -> None:
        reset_links.record_use(self.user, self.temp_key)
        super().save()
