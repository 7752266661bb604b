"""For grown-ups: one child's name and face, moving them to another device, and deleting them."""

from dataclasses import replace
from functools import partial
from typing import Any

from engine.i18n import _
from engine.lines import name_of
from engine.records import Unreadable, dump
from engine.seats import ANIMALS, COLOURS, LONGEST_NAME
from family.children.roster import Child
from family.children.ui.family import Family
from family.children.ui.name_recorder import NameRecorder
from family.children.ui.photos import PHOTO, from_middle_of
from ui.device import files, images
from ui.page import players
from ui.page.dom import el
from ui.page.element import Element
from ui.page.widgets import Choices
from ui.screen import Navigator, Screen


class ChildScreen(Screen):
    name = "child"

    def __init__(self, navigator: Navigator, family: Family, child: str) -> None:
        super().__init__(navigator)
        self._family = family
        self._child: Child = self.ui.children.refresh().find(child) or family.name_first_child()
        self._photo = self.ui.children.slot(PHOTO, self._child.id)
        self._problem = el("p.problem", role="alert")
        self._recorder = el("div")

    def contents(self) -> list[Element | None]:
        widgets, child = self.ui.widgets, self._child
        field = el(
            "input", value=child.name, maxlength=LONGEST_NAME, autocomplete="off", dir="auto"
        )
        self.ui.scope.on(field, "input", self._rename)
        has_photo = self._photo.peek() is not None
        self._offer_recording()
        return [
            self.header(_("Child")),
            self._problem,
            el(
                "section.sheet",
                el("div.child-head", players.avatar(child.seat), el("label", _("Name"), field)),
                self._recorder,
                el(
                    "div.row",
                    widgets.file_picker(
                        "camera", _("Use a photo"), self._use_photo, accept="image/*,.heic"
                    ),
                    widgets.pill("x", _("Remove the photo"), self._remove_photo)
                    if has_photo
                    else None,
                ),
                el("div.looks", *self._looks()),
            ),
            el(
                "section.sheet",
                el(
                    "p.note",
                    _("To move this child to another device, save their file and open it there."),
                ),
                el(
                    "div.row",
                    widgets.pill("share-network", _("Save as a file"), self._export),
                    widgets.pill("trash", _("Delete"), self._delete),
                ),
            ),
        ]

    def _looks(self) -> list[Element]:
        child, choices = self._child, self.ui.widgets.choices
        faces: Choices[str] = {
            face: (_(name), [players.face(face)]) for face, name in ANIMALS.items()
        }
        colours: Choices[str] = {
            colour: (_(name), [el("span.swatch", data_colour=colour)])
            for colour, name in COLOURS.items()
        }
        return [
            choices(_("Face"), faces, child.avatar, partial(self._choose, "avatar")),
            choices(_("Colour"), colours, child.colour, partial(self._choose, "colour")),
        ]

    def _change(self, **changes: str) -> None:
        """Only what is changed here is written, as another tab may have changed the rest."""
        if stored := self.ui.children.refresh().find(self._child.id):
            self._child = replace(stored, **changes)
            self.ui.children.change(lambda roster: roster.with_child(self._child))

    def _choose(self, feature: str, value: str) -> None:
        self._change(**{feature: value})
        self.redraw()

    def _rename(self, event: Any) -> None:
        # A field can cut an emoji in half at its length limit.
        self._change(name=event.target.value.encode(errors="ignore").decode().strip())
        self._offer_recording()

    def _offer_recording(self) -> None:
        """This row follows the typing, which a redraw of the whole screen would interrupt."""
        name = self._child.name
        rows = [NameRecorder(self.ui, self.redraw).row(name, is_named=False)] if name else []
        self._recorder.replaceChildren(*rows)

    async def _use_photo(self, file: Any) -> None:
        try:
            picture = await images.open_image(file)
        except Unreadable as error:
            self._problem.textContent = files.refusal(file, error)
            return
        self._photo.save(
            from_middle_of(picture, picture.naturalWidth, picture.naturalHeight).record()
        )
        self._photo_changed()

    def _remove_photo(self) -> None:
        self._photo.clear()
        self._photo_changed()

    def _photo_changed(self) -> None:
        self._problem.textContent = ""
        self.ui.photos.refresh()
        self.redraw()

    async def _export(self) -> None:
        await self.ui.files.save(
            f"{self._child.seat.called}.child.json", dump(self._family.child_file(self._child.id))
        )

    async def _delete(self) -> None:
        question = _("Delete {name}? All of this goes too, for good: {things}.")
        things = [_("Level, help and best results"), *self._family.describe(self._child.id)]
        text = question.format(
            name=name_of(self._child.seat), things="; ".join(dict.fromkeys(things))
        )
        if await self.ui.dialogs.confirm(text, _("Delete")):
            self._family.delete(self._child.id)
            await self.navigator.back()
