"""A picture in the editor. Its cards are numbered: 0 is the whole, and 1 to 3 are the parts."""

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress

from engine.i18n import _
from engine.records import Unreadable
from pictures.cards import PARTS
from pictures.own import boxes
from pictures.own.boxes import WHOLE
from pictures.own.formats import SIDE, Media, OwnPicture, as_text, new_id
from pictures.own.ui import photos
from pictures.own.ui.stored_library import StoredLibrary
from pictures.own.unfinished import Edits
from ui.geometry import Box
from ui.page.dom import el
from ui.page.element import Element

CARDS = range(1 + PARTS)


def card_name(card: int) -> str:
    return _("Part {number}").format(number=card) if card else _("The whole picture")


class Draft:
    """The photo, boxes, names and recordings of a picture that is being edited."""

    def __init__(self, canvas: Element, frame: Box) -> None:
        self.canvas = canvas
        self.names = ["" for _card in CARDS]
        self.voices = [b"" for _card in CARDS]
        self.original: OwnPicture | None = None
        self.id = new_id("own")
        """What it is stored under while it is unfinished."""
        self.on_change: Callable[[], object] = lambda: None
        self._turns = 0
        self._marks = {0: frame}
        self._stored_image = b""
        self._at_first = self._state()

    @classmethod
    async def of(cls, store: StoredLibrary, original: OwnPicture) -> "Draft":
        """Make a draft of a stored picture.

        It is blank if the image is lost, so that the picture can still be deleted.
        """
        draft = cls(el("canvas", width=SIDE, height=SIDE), WHOLE)
        with suppress(Unreadable):
            for media in (await store.media([original.id])).values():
                async with photos.opened(media.image) as whole:
                    draft.canvas = photos.cropped(whole, WHOLE, SIDE)
                draft._stored_image, draft.voices = media.image, list(media.voices)
        draft.id, draft.original, draft.names = original.id, original, list(original.names)
        draft._marks |= dict(enumerate(original.boxes, 1))
        draft._at_first = draft._state()
        return draft

    def box(self, card: int) -> Box | None:
        return self._marks.get(card) if card else self.frame

    @property
    def frame(self) -> Box:
        """The square that the big card shows. It gives way to the parts."""
        return boxes.covering(self._marks[0], (box for card, box in self._marks.items() if card))

    def mark(self, card: int, box: Box) -> None:
        self._marks[card] = box
        self.on_change()

    def name(self, card: int, name: str) -> None:
        self.names[card] = name
        self.on_change()

    def voice(self, card: int, recording: bytes) -> None:
        self.voices[card] = recording
        self.on_change()

    def edits(self) -> Edits:
        voices = tuple(map(as_text, self.voices))
        return Edits(tuple(self.names), voices, dict(self._marks), self._turns)

    def redo(self, edits: Edits) -> None:
        """Do to a fresh draft what was done before the editor was left."""
        for _turn in range(edits.turns):
            self.turn()
        self.names, self.voices = list(edits.names), list(map(b64decode, edits.voices))
        self._marks = dict(edits.marks)

    def unmarked(self) -> int | None:
        return next((card for card in CARDS if card not in self._marks), None)

    def unnamed(self) -> int | None:
        return next((card for card in CARDS if not self.names[card]), None)

    def turn(self) -> None:
        self.canvas, self._stored_image = photos.turned(self.canvas), b""
        self._marks = {card: box.turned() for card, box in self._marks.items()}
        self._turns = (self._turns + 1) % 4
        self.on_change()

    def is_changed(self) -> bool:
        return self._state() != self._at_first

    async def save(self, store: StoredLibrary) -> None:
        """Store the draft as a picture. Raises `Unreadable` if it cannot be stored."""
        frame, original = self.frame, self.original
        image = self._stored_image  # encoding it again at every edit would wear it down
        if not image or frame != WHOLE:
            image = photos.jpeg(self.canvas, frame)
        picture = OwnPicture(
            new_id("own"),
            tuple(self.names),
            tuple(self._marks[card].within(frame) for card in CARDS[1:]),
            (*original.replaces, original.id) if original else (),
        )
        await store.stage(picture.id, Media(image, tuple(self.voices)))
        await store.add([picture])

    def _state(self) -> object:
        return dict(self._marks), list(self.names), list(self.voices), self._stored_image
