"""The form for inviting friends and club-mates while opening a table."""

from django import forms
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts import avatars
from cardgames.accounts.models import User
from cardgames.common.templatetags.bidi import clipped
from cardgames.lobby.models import INVITATION_DAYS
from cardgames.lobby.tables.invitees import listed_for
from games.engine.game import AnyGame


class FriendsForm(forms.Form):
    """Lets a host tick the people to invite. It has no fields if there are none."""

    def __init__(self, host: User, query: QueryDict, data: QueryDict | None = None) -> None:
        """The `query` may name `friends` to start ticked, and a `club` to list the members of."""
        super().__init__(data)
        suggested, ticked = query.getlist("friends"), data.getlist("friends") if data else []
        listed = listed_for(host.pk, query.get("club"), named=[*suggested, *ticked])
        # Suggested people come first, so that they show without scrolling.
        friends = sorted(listed, key=lambda friend: friend.username not in suggested)
        self.friends = {friend.username: friend for friend in friends}
        self.suggested = [name for name in self.friends if name in suggested]
        if self.friends or (data and "friends" in data):
            self.fields["friends"] = self._field()

    def table_defaults(self, game: AnyGame) -> dict[str, object]:
        """Returns initial values for `TableForm` that suit the friends who start ticked."""
        seats = min(max(game.min_seats, len(self.suggested) + 1), game.max_seats)
        return {"most_seats": seats} if self.suggested else {}

    def chosen(self) -> list[User]:
        return [self.friends[name] for name in dict.fromkeys(self.cleaned_data.get("friends", ()))]

    def _field(self) -> forms.Field:
        keeps = ngettext(
            "Each is told, and has a seat kept for %(days)d day. A live match needs everyone "
            "there at once.",
            "Each is told, and has a seat kept for %(days)d days. A live match needs everyone "
            "there at once.",
            INVITATION_DAYS,
        )
        return forms.MultipleChoiceField(
            label=_("Invite players"),
            choices={name: _label(friend) for name, friend in self.friends.items()},
            initial=self.suggested,
            required=False,
            widget=forms.CheckboxSelectMultiple({"class": "friend-choices"}),
            help_text=keeps % {"days": INVITATION_DAYS},
            error_messages={
                "invalid_choice": _("%(value)s is neither your friend nor in a club with you.")
            },
        )


def _label(friend: User) -> str:
    markup = '{}<span class="row-text person-text"><b><bdi>{}</bdi></b><small>@{}</small></span>'
    return format_html(markup, avatars.draw(friend.pk), clipped(friend), friend.isolated_name)
