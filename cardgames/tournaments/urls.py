"""The routes of tournaments."""

from django.urls import include, path

from cardgames.tournaments.views import at_match, downloads, entering, managing, new, page, past

of_a_tournament = [
    path("", page.tournament_page, name="tournament"),
    path("players/<int:entry_id>/", page.player, name="tournament_player"),
    path("projector/", page.projector, name="tournament_projector"),
    path("standings.csv", downloads.standings_csv, name="tournament_standings_csv"),
    path("start.ics", downloads.calendar, name="tournament_calendar"),
    path("entry/", entering.entry, name="tournament_entry"),
    path("check-in/", entering.check_in, name="tournament_check_in"),
    path("withdraw/", entering.withdraw, name="tournament_withdraw"),
    path("manage/", managing.manage, name="tournament_manage"),
    path("start/", managing.start, name="tournament_start"),
    path("link/", managing.replace_link, name="tournament_replace_link"),
    path("tables/<int:pairing_id>/correct/", managing.correct, name="tournament_correct"),
]

urlpatterns = [
    path("tournaments/new/", new.new_tournament, name="new_tournament"),
    path("tournaments/past/", past.past_tournaments, name="past_tournaments"),
    path("tournaments/estimate/", new.estimate, name="tournament_estimate"),
    path("tournaments/join/<slug:token>/", page.join, name="tournament_join"),
    path("tournaments/<slug:tournament_id>/", include(of_a_tournament)),
    path("matches/<slug:match_id>/tournament/", at_match.after_match, name="tournament_onward"),
    path("matches/<slug:match_id>/deadline/", at_match.deadline, name="tournament_deadline"),
]
