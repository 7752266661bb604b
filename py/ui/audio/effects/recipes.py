"""Every sound, by name. Times are in seconds and pitches in hertz.

A tablet's speaker gives next to nothing below 300 Hz, so a deep sound needs overtones above that.
"""

from typing import Final

from ui.audio.effects.babble import babble
from ui.audio.effects.parts import FADING, HELD, SWELL, Noise, Recipe, Repeat, Tone, mix, run
from ui.audio.effects.tricks import TRICKS
from ui.audio.effects.tunes import CHIME, MARIMBA, notes, tune

_SAW: Final = "sawtooth"

_FLICK = (Noise(0.05, [1700, 3200], shape=(0, 0.2, 1, 0.3, 0.1, 0)), Noise(0.04, [900], at=0.02))
_KNOCK = (Tone(0.14, [520, 400]), Tone(0.05, [1250], gain=0.3), Noise(0.03, [1500]))
_DROP = (Tone(0.13, [450, 800, 1500]),)
_CLAP = (Noise(0.02, [1200]), Noise(0.02, [1400], at=0.009), Noise(0.14, [1250], at=0.018))
_CRUMB = (Noise(0.05, [2400, 1500], 1), Noise(0.07, [700], gain=1.5))
_SLEIGH_BELL = (Tone(0.3, [2500]), Tone(0.25, [2630]), Tone(0.15, [3900], gain=0.6))
_BONGO = (Tone(0.3, [420, 330, 320, 315]), Tone(0.1, [720], gain=0.4), Noise(0.04, [1400]))
_TWEET = (Tone(0.07, [2100, 3100, 2700], shape=SWELL),)
_HEE = (Tone(0.1, [520, 560, 470], _SAW, "ei", 0.8, shape=SWELL), Noise(0.05, [2600], gain=0.2))
_WOOF = (
    Tone(0.17, [250, 430, 360, 240], _SAW, "waou", shape=(0, 1, 0.9, 0.5, 0.2, 0), flutter=75),
    Noise(0.14, [1000, 600], gain=0.4),
)
_RIBBIT = (Tone(0.17, [150, 190], _SAW, "oe", shape=HELD, flutter=38),)
_HOO = (Tone(0.26, [400, 450, 440, 390], shape=SWELL), Noise(0.26, [850], 5, shape=SWELL, gain=0.5))
_GRUNT = (Tone(0.17, [130, 210, 170], _SAW, "ooeig", 0.85, shape=HELD, flutter=60),)
_QUACK = (Tone(0.16, [260, 280, 220], _SAW, "waeee", 0.6, shape=FADING),)
_HORN = (Tone(0.17, [330, 370, 365], _SAW, "ae", 0.85, shape=HELD),)

_CARDS = {
    "tap": mix(Tone(0.09, [700, 620]), Noise(0.02, [2000], gain=0.6), level=0.55),
    "flip": mix(*_FLICK, Noise(0.1, [700, 1600], shape=SWELL, gain=0.35), level=0.55),
    "slide": mix(Noise(0.26, [1100, 1900, 1500], 1.2, shape=SWELL), level=0.55),
    "land": mix(*_KNOCK, level=0.75),
    "slap": mix(Noise(0.12, [1500, 800], 0.8), Tone(0.1, [420, 260], gain=0.3), level=0.7),
    "deal": mix(run(_FLICK, 0.095, (0.9, 1, 0.94, 1.05, 0.98, 1.1)), level=0.55),
    "shuffle": mix(
        run(_FLICK, 0.034, [0.8 + card / 40 + card % 3 / 15 for card in range(16)]),
        Repeat(_KNOCK, (0.7, 0.83), (0.9, 1), gain=0.3),
        level=0.7,
    ),
    "swipe": mix(
        Noise(0.3, [2400, 1400, 600], 2, shape=SWELL),
        Tone(0.3, [1000, 750, 450], shape=SWELL, gain=0.12),
        level=0.75,
    ),
}

_TUNES = {
    "turn": tune(0.13, "G4 C5", "C5 E5", "E5 G5", level=0.75),
    "nudge": tune(0.14, "D5 D5", "E5 E5", level=0.6),
    # A miss is a shrug. It is quiet, and it ends by going up, as a question does.
    "miss": tune(0.15, "E5 C5 D5", "C5 G4 A4", "D5 A4 C5", level=0.6),
    "match": tune(0.085, "C5 E5 G5 C6", "E5 G5 A5 C6", "G4 C5 E5 G5+C6"),
    "collect": tune(0.09, "G4 C5 E5 G5 - E5+C6", "C5 D5 E5 G5 A5 E5+C6"),
    "win": tune(
        0.125,
        "C4+C5 E5 G5 E4+C6 - G5 F4+A5 C6 A5 G4+G5 - B5 C5+E5+C6 G5 C6 C5+G5+E6",
        "G4 C5 E5 C4+G5 - E5 E4+G5 - F4+A5 G5 A5 G4+B5 - D6 C5+E5+C6",
    ),
    "lullaby": tune(
        0.33, "C4+G5 E5 G5 F4+A5 G4+D5 C4+E4+C5", "C4+E5 G5 E5 G4+D5 E5 E4+C5", level=0.7
    ),
    "sparkle": tune(0.055, "G6 C7 A6 E7 D7", "C7 G6 E7 A6 G7", instrument=CHIME, level=0.65),
    "magic": mix(
        notes(CHIME, 0.055, "C5 E5 G5 A5 C6 D6 E6 G6 A6 C7"),
        notes(MARIMBA, 0.055, "C4+G4", gain=0.6),
        Noise(0.7, [1200, 4500], 4, shape=SWELL, gain=0.8),
    ),
}

_THINGS = {
    "pop": mix(Tone(0.09, [350, 900, 1150, 1200, 1200]), Noise(0.015, [1800]), level=0.8),
    "boing": mix(Tone(0.55, [230, 430, 500, 540], "triangle", vibrato=(13, 3), shape=FADING)),
    "spring": mix(Tone(0.5, [170, 240, 260], _SAW, "oioioioi", vibrato=(19, 2), shape=FADING)),
    "bubble": mix(Repeat(_DROP, (0, 0.11, 0.18, 0.31, 0.38), (0.8, 1.1, 0.9, 1.3, 1.55))),
    "splash": mix(
        Tone(0.15, [260, 600], gain=0.3),
        Noise(0.6, [900, 2800, 2200, 1700], 0.9, shape=(0, 1, 0.6, 0.4, 0.25, 0.1, 0.05, 0)),
        Repeat(_DROP, (0.2, 0.31, 0.38, 0.52), (1.4, 1.9, 1.2, 1.7), gain=0.3),
        level=0.8,
    ),
    "thud": mix(Tone(0.22, [380, 190, 150], "triangle"), Noise(0.14, [600, 300], gain=3)),
    "whoosh": mix(Noise(0.5, [350, 700, 1700, 900, 450], 2, shape=SWELL), level=0.85),
    "zip": mix(Tone(0.24, [500, 900, 2100], "triangle", shape=HELD, flutter=65), level=0.75),
    "crunch": mix(
        Repeat(_CRUMB, (0, 0.03, 0.05, 0.1, 0.3, 0.32, 0.36, 0.4), (1, 0.8, 1.2, 0.9) * 2),
        level=0.75,
    ),
    "drum": mix(Repeat(_BONGO, (0, 0.17, 0.26, 0.43), (1, 1.33, 1.33, 1))),
    "clap": mix(run(_CLAP, 0.19, (1, 1.08, 0.96)), level=0.7),
    "roll": mix(Noise(0.75, [450, 650, 400], 3, shape=HELD, flutter=15), level=0.85),
    "creak": mix(Tone(0.5, [45, 70, 62, 115], _SAW, "oae", 0.7, shape=HELD), level=0.7),
    "jingle": mix(run(_SLEIGH_BELL, 0.075, (1, 1.12, 0.95, 1.08, 1, 1.15)), level=0.65),
    "tick": mix(run([Tone(0.05, [1400]), Noise(0.02, [2600])], 0.2, (1, 0.75)), level=0.5),
    "honk": mix(run(_HORN, 0.22, (1, 1))),
    "trumpet": mix(
        Tone(0.12, [370, 392, 392], _SAW, "oaa", 0.7, shape=HELD),
        Tone(0.5, [490, *[523] * 6], _SAW, "oaaaao", 0.7, (6, 0.2), at=0.15, shape=HELD),
    ),
}

_ANIMALS = {
    "squeak": mix(run([Tone(0.11, [1400, 2100, 1800], shape=SWELL)], 0.14, (1, 1.12)), level=0.7),
    "chirp": mix(Repeat(_TWEET, (0, 0.1, 0.26, 0.34), (1, 1.05, 0.92, 1.15)), level=0.5),
    "croak": mix(run(_RIBBIT, 0.21, (0.9, 1.15))),
    "buzz": mix(
        Tone(0.7, [190, 230, 200, 240], _SAW, "eie", 0.8, (9, 0.5), shape=SWELL), level=0.8
    ),
    "hoot": mix(run(_HOO, 0.3, (1.12, 1))),
    "bark": mix(run(_WOOF, 0.24, (1, 1.07))),
    "oink": mix(run(_GRUNT, 0.24, (1, 1.1)), level=0.85),
    "quack": mix(run(_QUACK, 0.22, (1.05, 1)), level=0.8),
    "meow": mix(
        Tone(0.6, [480, 700, 720, 620, 470], _SAW, "mieaaou", 0.65, shape=HELD), level=0.85
    ),
    "neigh": mix(
        Tone(0.85, [650, 950, 800, 600, 420], _SAW, "ieea", 0.8, (11, 2), shape=FADING), level=0.7
    ),
    "sneeze": mix(
        Tone(0.35, [300, 350, 460], _SAW, "a", 0.8, shape=SWELL, gain=0.5),
        Noise(0.14, [3200, 2300], at=0.45, shape=FADING),
        Tone(0.22, [520, 400, 310], _SAW, "yuu", 0.8, at=0.53, shape=FADING),
        level=0.85,
    ),
    "roar": mix(
        Tone(0.8, [120, 190, 175, 150, 110], _SAW, "waaaou", shape=HELD, flutter=32),
        Noise(0.8, [500, 950, 450], shape=SWELL, gain=0.7),
    ),
    "purr": mix(run([Noise(0.5, [380, 480, 400], 3, shape=HELD, flutter=25)], 0.55, (1, 0.88))),
    "snore": mix(
        Tone(0.6, [48, 62], _SAW, "oa", shape=SWELL),
        Tone(0.55, [1200, 950, 750], at=0.7, shape=SWELL, gain=0.06),
        Noise(0.55, [1500, 900], 3, at=0.7, shape=SWELL, gain=0.25),
        level=0.8,
    ),
    "giggle": mix(run(_HEE, 0.115, (1.1, 1.2, 1.12, 1.03, 0.96, 1.05))),
    "yawn": mix(
        Tone(1.0, [290, 400, 370, 270, 210], _SAW, "eaaaoum", 0.85, shape=SWELL), level=0.8
    ),
}

_VOICES = {
    "blue": babble(Tone(0.19, [150], _SAW, size=1.05), "bo-bo-mo", "wo-ba-bo", "mo-wa-lo-bo"),
    "green": babble(
        Tone(0.13, [230], _SAW, size=0.95, flutter=28), "gu-ga-gu-ga", "bu-ge-bu", "ge-gu-ga-ge"
    ),
    "orange": babble(
        Tone(0.1, [310], _SAW, size=0.85), "ya-ba-da-ya-da", "da-di-da-ya", "ba-ya-ba-di-da-ya"
    ),
    "pink": babble(
        Tone(0.115, [480], _SAW, size=0.72), "mi-li-mi-wi", "le-li-yi", "wi-mi-le-li", scoop=4
    ),
    "purple": babble(
        Tone(0.23, [260], _SAW, vibrato=(8, 1)), "wu-lu-wa", "lu-wo-lu", "mu-wa-yu", scoop=-2
    ),
    "red": babble(
        Tone(0.17, [205], _SAW, vibrato=(22, 1)), "ya-ga-ya", "yo-wo-ga", "ga-ya-wo-ya", lilt=0.6
    ),
    "yellow": babble(
        Tone(0.09, [610], _SAW, size=0.62), "ga-ga-wa", "wa-ge-ga-wa", "ge-wa-ga", scoop=7
    ),
    "teal": babble(
        Tone(0.14, [370], "square", size=0.8, vibrato=(14, 2)), "bu-li-bu", "li-bo-li", "bi-lu-bi"
    ),
    "brown": babble(
        Tone(0.3, [112], _SAW, size=1.1), "mo-do", "du-mo-do", "wo-mu", lilt=0.5, scoop=1
    ),
    "navy": babble(
        Tone(0.18, [540], _SAW, size=0.68), "wi-yu-mi", "yi-mu-wi", "mu-wi-yi", lilt=1.5, scoop=-3
    ),
    "wild": babble(
        Tone(0.12, [240], _SAW, size=0.85), "bi-lo-ga-wi", "yo-di-bu-la", "gu-mi-wa-di", lilt=2.2
    ),
    "pip": babble(
        Tone(0.08, [780], "square", size=0.55), "bi-bi-bi-bi", "di-bi-di", "bi-di-bi-de", scoop=0
    ),
    "bolt": babble(
        Tone(0.17, [130], "square", flutter=55), "bo-da-bo", "do-ba-do", "ga-bo-do-ba", scoop=0
    ),
    "dot": babble(
        Tone(0.11, [390], "square", size=0.75), "du-du-du-di", "bu-du-bi", "do-du-do-du", scoop=0
    ),
    "zap": babble(
        Tone(0.1, [560], _SAW, size=0.7, flutter=90),
        "yi-ya-yi",
        "di-yu-ya",
        "ye-wi-ye-ya",
        scoop=-9,
    ),
}

RECIPES: dict[str, Recipe] = (
    _CARDS
    | _TUNES
    | _THINGS
    | _ANIMALS
    | TRICKS
    | {f"babble-{who}": how for who, how in _VOICES.items()}
)
