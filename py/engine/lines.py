"""What the narrator says.

A message that is spoken is marked with `S_`. The voice tool makes a clip for every marked message,
and the functions here accept no other, so a line cannot lose its clip by oversight.
"""

from typing import NamedTuple, NewType

from engine.i18n import N_, _
from engine.seats import Seat, avatars_for

Spoken = NewType("Spoken", str)
"""An untranslated message that has a clip in the voice packs."""


class Line(NamedTuple):
    """One thing for the narrator to show and say."""

    text: str
    """The caption, which is also what a voice that is known to stay on the device reads."""
    word: str = ""
    """The untranslated message, when the line is a word to learn in a second language too."""
    recording: object = None
    """A sound to play in place of the synthetic voice."""
    language: str = ""
    """The line's language, or empty for the one in use."""
    pause: float = 0
    """The seconds of silence before the line."""
    where: str = ""
    """For a screen reader alone: which card is meant, as everyone else can see."""
    said: tuple[str, ...] = ()
    """The words of the clips that stand for the caption. Empty if they are the caption's own."""
    to: Seat | None = None
    """The person who is addressed, whose name a grown-up may have recorded."""
    after_name: str = ""
    """What is said to the player after that recording, or after their animal's name."""
    ours: str = ""
    """The line with nothing in it that a person typed. Any other voice gets this, or nothing."""
    key: str = ""
    """What own words and the things' names know it by. It is the same in every language."""
    is_repeat: bool = False
    """Whether it only repeats a word, which has just been said in the second language too."""

    @property
    def clips(self) -> tuple[str, ...]:
        """The texts of the clips that say this line, in the line's language."""
        return self.said or (self.text,)


def S_(message: str, *, fills: str = "") -> Spoken:
    """Mark a message for the catalogues and the voice packs. Both arguments must be literals.

    A name with `fills="monster"` is recorded inside each spoken message that has `{monster}`.
    `{name}` is filled by every robot. Choices with `|` between them get a clip each.
    """
    return Spoken(message)


def line(message: Spoken, *, caption: str = "", **fills: Spoken) -> Line:
    """Make a line from a spoken message.

    A `caption` may say more than the voice does, such as who did what to whom.
    """
    said = _(message).format(**{place: _(name) for place, name in fills.items()})
    key = "" if fills else message
    return Line(caption or said, said=(said,) if caption else (), ours=said, key=key)


def word(message: Spoken) -> Line:
    # Without its article, a part of a scene is the same word as that thing in the library.
    return Line(_(message), word=message, ours=_(message), key=message.removeprefix("the "))


def typed(text: str, recording: object = None) -> Line:
    """Make a line of words that a person typed.

    Only their recording can say it, or a voice that is known to stay on the device.
    """
    return Line(text, recording=recording)


def in_language(text: str, key: str, language: str, pause: float) -> Line:
    """Make a line that says a word in the language that is being learned."""
    return Line(text, language=language, pause=pause, ours=text, key=key)


def listed(text: str, *clips: str, key: str = "") -> Line:
    """Make a line from words of the library of things, each of which has a clip."""
    return Line(text, said=clips, ours=text.replace(" · ", ", "), key=key)


def joined(text: str, *choices: str) -> Line:
    """Make a line for a made-up word.

    It is said as translated choices from spoken messages with `|` in them.
    """
    return Line(text, said=choices, ours=text)


def name_of(seat: Seat) -> str:
    """Return a player's name for use in a sentence.

    A typed name is isolated, as it may be written in the other direction.
    """
    return f"\u2068{seat.name}\u2069" if seat.name else seat.called


def about(seat: Seat, message: Spoken, *, after_name: Spoken | None = None) -> Line:
    """Make a line from a sentence with `{name}` in it.

    The voice says a robot's sentence whole. It calls a person by their animal, or by a grown-up's
    recording of their name, and then says `after_name`. Without `after_name`, a person's line has
    no clip, and the device's voice reads it.
    """
    face = _(avatars_for(seat.player)[seat.avatar])
    said: tuple[str, ...] = ()
    if not seat.is_person:
        said = (_(message).format(name=face),)
    elif after_name:
        said = (face, _(after_name))
    return Line(
        _(message).format(name=name_of(seat)),
        said=said,
        ours=_(message).format(name=face),
        to=seat if after_name and seat.is_person else None,
        after_name=_(after_name) if after_name else "",
        key=after_name if after_name and seat.is_person else "",
    )


def turn_call(seat: Seat) -> Line:
    if seat.is_person:
        # No robot is called this way, so the whole sentence needs no clips.
        caption = Spoken(N_("{name}, your turn!"))
        return about(seat, caption, after_name=S_("It’s your turn!"))
    return about(seat, S_("Now {name} has a turn."))
