"""What a reader is shown of a position."""

from django.template.loader import render_to_string

from games.engine.presenter.interface import Reader
from games.solarcards import GAME
from games.solarcards.presenter import interface
from games.solarcards.rules import interface as rules

NAMES = ("Mina", "Omar", "Ines", "Theo")


def reader(seat=0):
    return Reader(seat, NAMES)


def board_of(state, seat=0):
    actions = () if seat is None else rules.legal_actions(state, seat)
    return interface.board(rules.view(state, seat), actions, (), reader(seat))


def offers_of(state, seat=0):
    view, actions = rules.view(state, seat), rules.legal_actions(state, seat)
    return {action.key: interface.offer(view, action, reader(seat)) for action in actions}


def prompt_of(state, seat=0):
    return interface.prompt(rules.view(state, seat), reader(seat))


def render(name, **context):
    return render_to_string(f"games/solarcards/{name}.html", {"game": GAME, **context})
