"""The forms for players: reports, appeals, and setting a password by a reset link."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.forms import ResetPasswordKeyForm
from cardgames.common.refusals import Refused
from cardgames.moderation.models import MAX_APPEAL_LENGTH, MAX_NOTE_LENGTH, Report
from cardgames.moderation.staff import reset_links
from cardgames.moderation.texts import Text, TextKind
from games.engine.text.bidi import isolate

Reason = Report.Reason
LINE_REASONS = [each for each in Reason if each not in (Reason.CHEATING, Reason.IMITATION)]
TEXT_REASONS = [each for each in Reason if each != Reason.CHEATING]
TEXT_CHOICES = {
    TextKind.CLUB_NAME: _("The name “%(words)s”"),
    TextKind.TOURNAMENT_NAME: _("The name “%(words)s”"),
    TextKind.RULING_REASON: _("The organiser’s reason “%(words)s”"),
}
NO_REASON = {"required": _("Choose a reason."), "invalid_choice": _("Choose one of the reasons.")}


class LineReportForm(forms.Form):
    reason = forms.ChoiceField(
        choices=[(each.value, each.label) for each in LINE_REASONS], error_messages=NO_REASON
    )


class NoteForm(forms.Form):
    """The base of the reports that can have a note."""

    note = forms.CharField(
        label=_("Anything to add? (optional)"),
        max_length=MAX_NOTE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )


class PlayerReportForm(NoteForm):
    about = forms.ChoiceField(
        label=_("What is the trouble with?"),
        choices=[(Report.About.PLAYER, _("How they behave")), (Report.About.NAME, _("Their name"))],
        initial=Report.About.PLAYER,
        widget=forms.RadioSelect,
    )
    reason = forms.ChoiceField(
        label=_("Why?"), choices=Reason.choices, widget=forms.RadioSelect, error_messages=NO_REASON
    )
    field_order = ["about", "reason"]


class TextReportForm(NoteForm):
    """Reports one of these texts. If there is only one, it is chosen already."""

    text = forms.ChoiceField(
        label=_("What is the trouble with?"),
        widget=forms.RadioSelect,
        error_messages={
            "required": _("Choose what to report."),
            "invalid_choice": _("That has been changed or removed since you opened this page."),
        },
    )
    reason = forms.ChoiceField(
        label=_("Why?"),
        choices=[(each.value, each.label) for each in TEXT_REASONS],
        widget=forms.RadioSelect,
        error_messages=NO_REASON,
    )
    field_order = ["text", "reason"]

    def __init__(self, texts: Sequence[Text], data: QueryDict | None) -> None:
        super().__init__(data, initial={"text": texts[0].key} if len(texts) == 1 else None)
        self.texts = {text.key: text for text in texts}
        field = self.fields["text"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [
            (text.key, TEXT_CHOICES[text.kind] % {"words": isolate(text.words)}) for text in texts
        ]

    def clean_text(self) -> Text:
        return self.texts[self.cleaned_data["text"]]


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
