"""The sounds that the parts of the five later monsters make when they are tickled."""

from typing import Final

from ui.audio.effects.parts import FADING, HELD, SWELL, Noise, Repeat, Tone, mix, run
from ui.audio.effects.tunes import CHIME, tune

_SAW: Final = "sawtooth"

_WOOD = (Tone(0.09, [640, 560]), Tone(0.04, [1500], gain=0.4), Noise(0.02, [1800]))
_BOOT = (Tone(0.18, [420, 240, 200], "triangle"), Noise(0.1, [700, 400], gain=2))
_BLADE = (Noise(0.07, [2600, 4200], 3, shape=SWELL), Tone(0.06, [2300], at=0.06, gain=0.3))
_COIN = (Tone(0.22, [1980]), Tone(0.16, [2970], gain=0.5))
_WING = (Noise(0.08, [700, 1300], 1.5, shape=SWELL),)
_HIC = (Tone(0.11, [430, 760, 820], _SAW, "yii", 0.75, shape=FADING),)

_PINCH = {
    "clomp": mix(run(_BOOT, 0.26, (1, 0.88))),
    "squelch": mix(
        Noise(0.35, [500, 1500, 600], 6, shape=SWELL, flutter=22), Tone(0.1, [400, 900], at=0.3)
    ),
    "snip": mix(run(_BLADE, 0.16, (1, 1.08, 1)), level=0.7),
    "clack": mix(run(_WOOD, 0.09, (1.5, 1.7, 1.5, 1.7, 1.5)), level=0.75),
    "coins": mix(Repeat(_COIN, (0, 0.07, 0.2, 0.26, 0.4), (1, 1.19, 0.9, 1.12, 1.33)), level=0.65),
    "arr": mix(Tone(0.6, [170, 230, 210, 160], _SAW, "yaaao", shape=HELD, flutter=26)),
}
_SQUAWK = {
    "scratch": mix(
        run([Noise(0.12, [1500, 2600], 2, shape=SWELL, flutter=70)], 0.16, (1, 0.9, 1)), level=0.7
    ),
    "knock": mix(run(_WOOD, 0.17, (0.8, 0.8, 0.95)), level=0.8),
    "flutter": mix(run(_WING, 0.075, (1, 1.05, 1.1, 1.15, 1.2, 1.25, 1.3)), level=0.8),
    "whistle": mix(Tone(0.6, [900, 1800, 1700, 1000, 1900], shape=HELD), level=0.6),
    "crack": mix(Repeat([Noise(0.04, [2200, 1400])], (0, 0.13, 0.19), (1, 1.2, 0.8)), *_HIC),
    "crow": mix(
        run([Tone(0.12, [520, 600], _SAW, "ao", 0.7, shape=HELD)], 0.14, (1, 1.12, 1)),
        Tone(0.5, [690, 760, 740, 600], _SAW, "duuu", 0.7, at=0.43, shape=HELD),
        level=0.85,
    ),
}
_SQUIGGLE = {
    "slurp": mix(Noise(0.45, [500, 900, 2400], 8, shape=SWELL, flutter=30), level=0.85),
    "whirr": mix(Tone(0.7, [300, 620, 700, 480], "triangle", shape=HELD, flutter=34), level=0.8),
    "twang": mix(Tone(0.6, [250, 330, 320], _SAW, "eaou", vibrato=(16, 0.8), shape=FADING)),
    "wibble": mix(Tone(0.6, [500, 700, 460], vibrato=(11, 4), shape=HELD), level=0.7),
    "rocket": mix(
        Noise(0.9, [400, 700, 2200], shape=SWELL),
        Tone(0.9, [300, 500, 1400], "triangle", shape=SWELL, gain=0.25),
    ),
    "beam": mix(run([Tone(0.16, [1700, 600], "triangle", shape=FADING)], 0.17, (1, 1.2, 1.4))),
}
_CONKER = {
    "uproot": mix(
        Tone(0.4, [60, 90, 150], _SAW, "oae", 0.7, shape=HELD), Tone(0.1, [380, 1100], at=0.42)
    ),
    "timber": mix(
        Tone(0.5, [120, 80, 50], _SAW, "eao", 0.7, shape=HELD, gain=0.6),
        Repeat(_BOOT, (0.52,), (1,)),
    ),
    "rustle": mix(Noise(0.65, [2200, 3000, 2000], shape=SWELL, flutter=17), level=0.65),
    "plop": mix(Tone(0.25, [1300, 600], shape=SWELL, gain=0.3), Tone(0.12, [380, 950], at=0.3)),
    "twit-twoo": mix(
        Tone(0.1, [900, 1400, 1200], shape=SWELL), Tone(0.45, [620, 660, 560], at=0.2, shape=SWELL)
    ),
    "woodpecker": mix(run(_WOOD, 0.055, [1.2 - peck / 50 for peck in range(11)]), level=0.75),
}
_TWINKLE = {
    "hiccup": mix(run(_HIC, 0.4, (1, 1.15)), level=0.85),
    "tiptoe": tune(0.16, "C5 E5 D5 F5 E5", level=0.6),
    "swoop": mix(Tone(0.55, [1400, 600, 500, 1500], shape=SWELL), *_WING, level=0.7),
    "boo": mix(Tone(0.55, [330, 440, 420, 380], _SAW, "buuuu", 0.8, (7, 0.6), shape=HELD)),
    "twinkle": tune(0.13, "C6 C6 G6 G6 A6 A6 G6", instrument=CHIME, level=0.65),
    "eek": mix(run([Tone(0.15, [900, 1300, 1200], _SAW, "ii", 0.6, shape=SWELL)], 0.19, (1, 1.1))),
}

TRICKS = _PINCH | _SQUAWK | _SQUIGGLE | _CONKER | _TWINKLE
