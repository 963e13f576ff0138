"""The flights that several kinds of move share."""

from games.engine.presenter.staging import CENTRE, Fly, Mark
from games.solarcards.presenter.faces import face
from games.solarcards.presenter.offers import table_pick


def onto_table(seat: int, card: str) -> tuple[Fly, Mark]:
    place = table_pick(seat, card)
    return Fly((face(card),), f"hand-{seat}", place), Mark(place, "sc-arriving")


def off_table(seat: int, card: str, target: str) -> tuple[Fly, Mark]:
    place = table_pick(seat, card)
    return Fly((face(card),), place, target), Mark(place, "sc-leaving")


def of_played(seat: int, card: str, reader: int | None, target: str = "") -> Fly:
    """A played card goes on, by default to the graveyard. Only other readers saw it held."""
    source = f"hand-{seat}" if seat == reader else CENTRE
    return Fly((face(card),), source, target or f"graveyard-{seat}")
