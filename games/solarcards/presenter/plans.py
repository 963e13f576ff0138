"""Says in one line how each starter deck plays."""

from games.engine.text.translation import gettext_noop

PLANS = {
    # Translators: The name of a starter deck.
    gettext_noop("King of Planets"): gettext_noop(
        "Summon Jupiter, the largest Planet of all, and keep attacking."
    ),
    gettext_noop("Ring Guard"): gettext_noop(
        "Get ahead with Accretion, then guard your lead with Saturn and Eclipse."
    ),
    gettext_noop("Neptune Express"): gettext_noop(
        "Race to your Star with free summons and an extra action."
    ),
    gettext_noop("Rocky Frontier"): gettext_noop(
        "No giants: fight with large Moons, Slingshot and Black Hole."
    ),
    gettext_noop("Jovian Court"): "",
    gettext_noop("Ringed Realm"): "",
    gettext_noop("Ice Giants"): "",
    gettext_noop("Distant Worlds"): "",
}
"""By the deck's name, which is marked for translation here. Version 1's decks have no plan."""
