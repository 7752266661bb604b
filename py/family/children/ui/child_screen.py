"""For grown-ups: one child's name, face, age and level, their file, and deleting them."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from engine.i18n import _
from engine.lines import name_of
from engine.records import Unreadable
from engine.seats import ANIMALS, COLOURS, LONGEST_NAME
from family.children.photo import Photo
from family.children.ui.name_recorder import NameRecorder
from family.children.ui.photos import Photos, from_middle_of
from storage.backends import Unavailable
from storage.children import Child
from storage.contents import gather
from storage.lessons import Lessons
from storage.summary import describe
from ui.device import files, images
from ui.feature import Feature
from ui.page import players
from ui.page.dom import el
from ui.page.element import Element
from ui.page.stage import Change
from ui.page.widgets import Choices
from ui.screen import Navigator, Screen

SaveFile = Callable[[Child], Awaitable[None]]


class ChildScreen(Screen):
    name = "child"
    is_behind_gate = True

    def __init__(
        self, navigator: Navigator, child: Child, save_file: SaveFile, features: Sequence[Feature]
    ) -> None:
        super().__init__(navigator)
        self._as_opened = child
        self._save_file = save_file
        self._features = features
        self._photos = self.ui.shared(Photos)
        self._problem = el("p.problem", role="alert")
        self._recorder = NameRecorder(self.ui, self._child.seat, is_named=False)

    @property
    def _child(self) -> Child:
        return self.ui.store.find(self._as_opened.id) or self._as_opened

    async def load(self) -> None:
        await self._recorder.load()

    def changed(self, change: Change) -> None:
        # Another tab may have deleted this child.
        if change == "storage" and not self.ui.store.find(self._as_opened.id):
            self.ui.scope.call(self.navigator.back)

    def contents(self) -> list[Element | None]:
        widgets, child = self.ui.widgets, self._child
        field = el(
            "input", value=child.name, maxlength=LONGEST_NAME, autocomplete="off", dir="auto"
        )
        self.ui.scope.on(field, "input", self._rename)
        has_photo = child.id in self._photos.shown
        teach_again = widgets.pill("hand-tap", _("Show the guiding hand again"), self._teach_again)
        return [
            self.header(_("Child")),
            self._problem,
            el(
                "section.sheet",
                el("div.child-head", players.avatar(child.seat), el("label", _("Name"), field)),
                self._recorder.element,
                el(
                    "div.row",
                    widgets.file_picker(
                        "camera", _("Use a photo"), self._use_photo, accept="image/*,.heic"
                    ),
                    widgets.pill("x", _("Remove the photo"), partial(self._keep, Photo()))
                    if has_photo
                    else None,
                ),
            ),
            el(
                "section.sheet",
                players.age_choices(widgets, child.age, partial(self._choose, "age")),
                el(
                    "div.row",
                    *self._games_settings(),
                    teach_again if self.ui.store.get(Lessons, child.id).names else None,
                ),
            ),
            el(
                "section.sheet",
                el(
                    "p.note",
                    _("To move this child to another device, save their file and open it there."),
                ),
                el(
                    "div.row",
                    widgets.pill(
                        "share-network", _("Save as a file"), lambda: self._save_file(self._child)
                    ),
                    widgets.pill("trash", _("Delete"), self._delete),
                ),
            ),
            el("section.sheet", el("div.looks", *self._looks())),
        ]

    def _games_settings(self) -> list[Element]:
        return [
            self.ui.widgets.pill(each.icon, each.label, partial(self.navigator.open, each.opener))
            for feature in self._features
            for each in feature.child_settings(self._child.id)
        ]

    def _looks(self) -> list[Element]:
        child, choices = self._child, self.ui.widgets.choices
        offered = {child.avatar, *self.ui.store.roster.free_faces()}
        faces: Choices[str] = {
            face: (_(name), [players.face(face)])
            for face, name in ANIMALS.items()
            if face in offered
        }
        colours: Choices[str] = {
            colour: (_(name), [el("span.swatch", data_colour=colour)])
            for colour, name in COLOURS.items()
        }
        return [
            choices(_("Face"), faces, child.avatar, partial(self._choose, "avatar")),
            choices(_("Colour"), colours, child.colour, partial(self._choose, "colour")),
        ]

    def _choose(self, feature: str, value: str) -> None:
        self.ui.store.change_child(self._child.id, **{feature: value})
        self._recorder.rename(self._child.seat)
        self.redraw()

    def _rename(self, event: Any) -> None:
        # A field can cut an emoji in half at its length limit.
        name = event.target.value.encode(errors="ignore").decode().strip()
        self.ui.store.change_child(self._child.id, name=name)
        self._recorder.rename(self._child.seat)

    def _teach_again(self) -> None:
        self.ui.store.slot(Lessons, self._child.id).clear()
        self.redraw()

    async def _use_photo(self, file: Any) -> None:
        try:
            picture = await images.open_image(file)
        except Unreadable as error:
            self._problem.textContent = files.refusal(file, error)
            return
        await self._keep(from_middle_of(picture, picture.naturalWidth, picture.naturalHeight))

    async def _keep(self, photo: Photo) -> None:
        self._problem.textContent = ""
        try:
            await self.ui.store.put(photo, self._child.id)
        except Unavailable as error:
            self._problem.textContent = str(error)
        await self._photos.refresh()
        self.redraw()

    async def _delete(self) -> None:
        store, child = self.ui.store, self._child
        records = (await gather(store, [child.id])).records[child.id]
        things = (describe(store.kinds[name], record) for name, record in records.items())
        listed = "; ".join(dict.fromkeys(filter(None, things)))
        question = _("Delete {name}? All of this goes too, for good: {things}.")
        question = (question if listed else _("Delete {name}?")).format(
            name=name_of(child.seat), things=listed
        )
        if not await self.ui.dialogs.confirm(question, _("Delete")):
            return
        try:
            await store.delete_child(child.id)
        except Unavailable as error:
            self._problem.textContent = str(error)
        else:
            await self.navigator.back()
