"""Gives each body its picture: a shape, a surface and a decoration from `art.html`, and colours."""

from typing import Literal

from msgspec import Struct

Shape = Literal["sphere", "egg", "potato", "boulder", "peanut"]
Decoration = Literal["", "air", "corona", "rings", "hoop", "crown", "jets"]


class Appearance(Struct, frozen=True):
    surface: str
    ground: str
    marks: str
    """The colour of the surface's features, and of any glow."""
    tilt: int = 0
    shape: Shape = "sphere"
    decoration: Decoration = ""

    @property
    def is_decorated_behind(self) -> bool:
        return self.decoration not in ("", "jets")

    @property
    def is_decorated_in_front(self) -> bool:
        return self.decoration not in ("", "air")


APPEARANCES: dict[str, Appearance] = {
    "vega": Appearance("granules", "#a9c8ff", "#4f7dff", 0, decoration="corona"),
    "sirius-a": Appearance("granules", "#d8f3ff", "#5cc8ff", 70, decoration="corona"),
    "alpha-centauri-a": Appearance("granules", "#fff1a8", "#f2cf4a", 140, decoration="corona"),
    "sun": Appearance("granules", "#ffd23c", "#ff8a1e", 0, decoration="corona"),
    "alpha-centauri-b": Appearance("granules", "#ffb066", "#f0702a", 200, decoration="corona"),
    "barnards-star": Appearance("granules", "#ff8a5c", "#c93a1e", 260, decoration="corona"),
    "proxima-centauri": Appearance("granules", "#ff6a5c", "#d41f3c", 40, decoration="corona"),
    "trappist-1": Appearance("granules", "#f0508a", "#a3124f", 310, decoration="corona"),
    "jupiter": Appearance("storm", "#f1dcb8", "#b8703f", -6),
    "jupiter-god": Appearance("storm", "#ffe9a8", "#d9901a", 8, decoration="crown"),
    "saturn": Appearance("haze", "#f0d9a0", "#b08a4a", -28, decoration="rings"),
    "uranus": Appearance("haze", "#a8ecec", "#6cc4d4", -70, decoration="hoop"),
    "neptune": Appearance("gale", "#3f6ff0", "#2440b8", -10, decoration="air"),
    "kepler-22-b": Appearance("clouds", "#1fb5a8", "#8ff0d8", -14, decoration="air"),
    "kepler-452-b": Appearance("seas", "#2f7fa8", "#d0a85a", 130, decoration="air"),
    "kepler-442-b": Appearance("seas", "#3f4fc0", "#c0608a", 220, decoration="air"),
    "trappist-1-g": Appearance("clouds", "#7fa860", "#d4e8a0", 20, decoration="air"),
    "trappist-1-b": Appearance("lava", "#4a2420", "#ff7a2b", 0, decoration="air"),
    "kepler-186-f": Appearance("seas", "#2a6f80", "#b8482a", 60, decoration="air"),
    "trappist-1-c": Appearance("clouds", "#c0804a", "#7a4424", -35),
    "trappist-1-f": Appearance("eye", "#e0f0fa", "#2f80c8", 0, decoration="air"),
    "earth": Appearance("seas", "#2274e0", "#4fb85a", 0, decoration="air"),
    "venus": Appearance("clouds", "#f5dc9a", "#d9a04a", -12, decoration="air"),
    "trappist-1-e": Appearance("eye", "#a87850", "#2fa8c0", 150, decoration="air"),
    "trappist-1-d": Appearance("patches", "#d8a8c8", "#7a4f9e", 100),
    "trappist-1-h": Appearance("cracks", "#d8d0f0", "#7f78c0", 50),
    "mars": Appearance("caps", "#e06a38", "#8f3a1e", 12),
    "mercury": Appearance("pits", "#b8a898", "#7a6c60", 0),
    "kepler-37-b": Appearance("craters", "#d09070", "#8a4a34", 60),
    "pluto-planet": Appearance("heart", "#f0b878", "#8a2f1a", -16, decoration="air"),
    "triton-dwarf": Appearance("frost", "#9fd8d8", "#e8e0ff", 30, decoration="air"),
    "pluto": Appearance("heart", "#d8b898", "#5c3020", 0),
    "eris": Appearance("plains", "#f8f8ff", "#c0c8e0", 40),
    "haumea": Appearance("maria", "#eef0f5", "#c88a80", 100, "egg", decoration="hoop"),
    "makemake": Appearance("patches", "#e09868", "#f8d8b8", 200),
    "gonggong": Appearance("plains", "#c8483c", "#802424", 160),
    "quaoar": Appearance("craters", "#b8785c", "#70402f", 110, decoration="hoop"),
    "ceres": Appearance("sparks", "#98948c", "#68645e", 0),
    "orcus": Appearance("frost", "#8fa0b8", "#c8d8e8", 170),
    "sedna": Appearance("clouds", "#e0502f", "#9e2818", 50),
    "salacia": Appearance("craters", "#5f7898", "#384a68", 230),
    "ganymede": Appearance("sparks", "#c0b098", "#6f5c4a", 70),
    "titan": Appearance("haze", "#f0a838", "#c87820", 10, decoration="air"),
    "callisto": Appearance("sparks", "#6f5f54", "#3f342f", 200),
    "io": Appearance("volcanoes", "#f5e04a", "#f08a24", 0),
    "moon": Appearance("plains", "#dcdcdc", "#85888f", 0),
    "europa": Appearance("cracks", "#f5ecd8", "#b85c30", 0),
    "triton": Appearance("frost", "#a8c8c0", "#f5c8c0", -10),
    "titania": Appearance("pole", "#c8b8b0", "#8f7870", 140),
    "rhea": Appearance("pits", "#dcd8d0", "#9a968e", 45),
    "oberon": Appearance("craters", "#b09090", "#684848", 170),
    "iapetus": Appearance("halves", "#f5f0e4", "#3f2a1c", 10),
    "charon": Appearance("pole", "#b8b4b4", "#8a4028", -10),
    "umbriel": Appearance("pole", "#6c6c78", "#c8c8d4", 50),
    "ariel": Appearance("cracks", "#d4dce0", "#78848f", 100),
    "dione": Appearance("cracks", "#a8acb4", "#ffffff", 200),
    "tethys": Appearance("basin", "#ece8d8", "#b0a890", 200),
    "dysnomia": Appearance("plains", "#68606c", "#403846", 280),
    "enceladus": Appearance("cracks", "#f5fcff", "#5cb8e0", 150, decoration="jets"),
    "miranda": Appearance("grooves", "#ccd0d4", "#70767f", 10),
    "vanth": Appearance("plains", "#a07868", "#68443a", 100),
    "proteus": Appearance("basin", "#8f949c", "#585c66", 290, "boulder"),
    "mimas": Appearance("basin", "#d0d0d0", "#88888c", 0),
    "hiiaka": Appearance("frost", "#d8e8f5", "#a0c0e0", 80, "potato"),
    "nereid": Appearance("craters", "#98a8b0", "#5c6c78", 300, "boulder"),
    "hyperion": Appearance("pits", "#dcb888", "#6f4824", 20, "potato"),
    "phoebe": Appearance("craters", "#706860", "#383430", 20, "boulder"),
    "larissa": Appearance("pits", "#9890a0", "#5c5468", 70, "boulder"),
    "janus": Appearance("craters", "#c8c0a8", "#888068", 140, "potato"),
    "himalia": Appearance("maria", "#a09888", "#686050", 30, "peanut"),
    "amalthea": Appearance("craters", "#d05838", "#80281a", 200, "peanut"),
    "puck": Appearance("basin", "#78808c", "#484e5a", 120, "boulder"),
    "epimetheus": Appearance("pits", "#c0b8b0", "#787068", 160, "peanut"),
    "thebe": Appearance("basin", "#b87058", "#703828", 170, "potato"),
    "metis": Appearance("maria", "#c09878", "#80583c", 250, "peanut"),
    "phobos": Appearance("basin", "#a8907c", "#685444", 0, "potato"),
    "deimos": Appearance("maria", "#d8bc9c", "#b09070", 0, "boulder"),
}
