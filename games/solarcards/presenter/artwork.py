"""How each body is painted, from the outlines, surfaces and dresses in `art.html`."""

from typing import Literal

from msgspec import Struct

Outline = Literal["sphere", "egg", "potato", "boulder", "peanut"]
Dress = Literal["", "air", "corona", "rings", "hoop", "crown", "jets"]


class Look(Struct, frozen=True):
    surface: str
    ground: str
    marks: str
    """The colour of the surface's features, and of any glow."""
    tilt: int = 0
    outline: Outline = "sphere"
    dress: Dress = ""

    @property
    def is_dressed_behind(self) -> bool:
        return self.dress not in ("", "jets")

    @property
    def is_dressed_in_front(self) -> bool:
        return self.dress not in ("", "air")


LOOKS: dict[str, Look] = {
    "vega": Look("granules", "#a9c8ff", "#4f7dff", 0, dress="corona"),
    "sirius-a": Look("granules", "#d8f3ff", "#5cc8ff", 70, dress="corona"),
    "alpha-centauri-a": Look("granules", "#fff1a8", "#f2cf4a", 140, dress="corona"),
    "sun": Look("granules", "#ffd23c", "#ff8a1e", 0, dress="corona"),
    "alpha-centauri-b": Look("granules", "#ffb066", "#f0702a", 200, dress="corona"),
    "barnards-star": Look("granules", "#ff8a5c", "#c93a1e", 260, dress="corona"),
    "proxima-centauri": Look("granules", "#ff6a5c", "#d41f3c", 40, dress="corona"),
    "trappist-1": Look("granules", "#f0508a", "#a3124f", 310, dress="corona"),
    "jupiter": Look("storm", "#f1dcb8", "#b8703f", -6),
    "jupiter-god": Look("storm", "#ffe9a8", "#d9901a", 8, dress="crown"),
    "saturn": Look("haze", "#f0d9a0", "#b08a4a", -28, dress="rings"),
    "uranus": Look("haze", "#a8ecec", "#6cc4d4", -70, dress="hoop"),
    "neptune": Look("gale", "#3f6ff0", "#2440b8", -10, dress="air"),
    "kepler-22-b": Look("clouds", "#1fb5a8", "#8ff0d8", -14, dress="air"),
    "kepler-452-b": Look("seas", "#2f7fa8", "#d0a85a", 130, dress="air"),
    "kepler-442-b": Look("seas", "#3f4fc0", "#c0608a", 220, dress="air"),
    "trappist-1-g": Look("clouds", "#7fa860", "#d4e8a0", 20, dress="air"),
    "trappist-1-b": Look("lava", "#4a2420", "#ff7a2b", 0, dress="air"),
    "kepler-186-f": Look("seas", "#2a6f80", "#b8482a", 60, dress="air"),
    "trappist-1-c": Look("clouds", "#c0804a", "#7a4424", -35),
    "trappist-1-f": Look("eye", "#e0f0fa", "#2f80c8", 0, dress="air"),
    "earth": Look("seas", "#2274e0", "#4fb85a", 0, dress="air"),
    "venus": Look("clouds", "#f5dc9a", "#d9a04a", -12, dress="air"),
    "trappist-1-e": Look("eye", "#a87850", "#2fa8c0", 150, dress="air"),
    "trappist-1-d": Look("patches", "#d8a8c8", "#7a4f9e", 100),
    "trappist-1-h": Look("cracks", "#d8d0f0", "#7f78c0", 50),
    "mars": Look("caps", "#e06a38", "#8f3a1e", 12),
    "mercury": Look("pits", "#b8a898", "#7a6c60", 0),
    "kepler-37-b": Look("craters", "#d09070", "#8a4a34", 60),
    "pluto-planet": Look("heart", "#f0b878", "#8a2f1a", -16, dress="air"),
    "triton-dwarf": Look("frost", "#9fd8d8", "#e8e0ff", 30, dress="air"),
    "pluto": Look("heart", "#d8b898", "#5c3020", 0),
    "eris": Look("plains", "#f8f8ff", "#c0c8e0", 40),
    "haumea": Look("maria", "#eef0f5", "#c88a80", 100, "egg", dress="hoop"),
    "makemake": Look("patches", "#e09868", "#f8d8b8", 200),
    "gonggong": Look("plains", "#c8483c", "#802424", 160),
    "quaoar": Look("craters", "#b8785c", "#70402f", 110, dress="hoop"),
    "ceres": Look("sparks", "#98948c", "#68645e", 0),
    "orcus": Look("frost", "#8fa0b8", "#c8d8e8", 170),
    "sedna": Look("clouds", "#e0502f", "#9e2818", 50),
    "salacia": Look("craters", "#5f7898", "#384a68", 230),
    "ganymede": Look("sparks", "#c0b098", "#6f5c4a", 70),
    "titan": Look("haze", "#f0a838", "#c87820", 10, dress="air"),
    "callisto": Look("sparks", "#6f5f54", "#3f342f", 200),
    "io": Look("volcanoes", "#f5e04a", "#f08a24", 0),
    "moon": Look("plains", "#dcdcdc", "#85888f", 0),
    "europa": Look("cracks", "#f5ecd8", "#b85c30", 0),
    "triton": Look("frost", "#a8c8c0", "#f5c8c0", -10),
    "titania": Look("pole", "#c8b8b0", "#8f7870", 140),
    "rhea": Look("pits", "#dcd8d0", "#9a968e", 45),
    "oberon": Look("craters", "#b09090", "#684848", 170),
    "iapetus": Look("halves", "#f5f0e4", "#3f2a1c", 10),
    "charon": Look("pole", "#b8b4b4", "#8a4028", -10),
    "umbriel": Look("pole", "#6c6c78", "#c8c8d4", 50),
    "ariel": Look("cracks", "#d4dce0", "#78848f", 100),
    "dione": Look("cracks", "#a8acb4", "#ffffff", 200),
    "tethys": Look("basin", "#ece8d8", "#b0a890", 200),
    "dysnomia": Look("plains", "#68606c", "#403846", 280),
    "enceladus": Look("cracks", "#f5fcff", "#5cb8e0", 150, dress="jets"),
    "miranda": Look("grooves", "#ccd0d4", "#70767f", 10),
    "vanth": Look("plains", "#a07868", "#68443a", 100),
    "proteus": Look("basin", "#8f949c", "#585c66", 290, "boulder"),
    "mimas": Look("basin", "#d0d0d0", "#88888c", 0),
    "hiiaka": Look("frost", "#d8e8f5", "#a0c0e0", 80, "potato"),
    "nereid": Look("craters", "#98a8b0", "#5c6c78", 300, "boulder"),
    "hyperion": Look("pits", "#dcb888", "#6f4824", 20, "potato"),
    "phoebe": Look("craters", "#706860", "#383430", 20, "boulder"),
    "larissa": Look("pits", "#9890a0", "#5c5468", 70, "boulder"),
    "janus": Look("craters", "#c8c0a8", "#888068", 140, "potato"),
    "himalia": Look("maria", "#a09888", "#686050", 30, "peanut"),
    "amalthea": Look("craters", "#d05838", "#80281a", 200, "peanut"),
    "puck": Look("basin", "#78808c", "#484e5a", 120, "boulder"),
    "epimetheus": Look("pits", "#c0b8b0", "#787068", 160, "peanut"),
    "thebe": Look("basin", "#b87058", "#703828", 170, "potato"),
    "metis": Look("maria", "#c09878", "#80583c", 250, "peanut"),
    "phobos": Look("basin", "#a8907c", "#685444", 0, "potato"),
    "deimos": Look("maria", "#d8bc9c", "#b09070", 0, "boulder"),
}
