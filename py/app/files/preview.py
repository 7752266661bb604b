"""Shows what a file will add and change, child by child, and takes a grown-up's answers."""

from functools import partial

from engine.i18n import _
from engine.lines import name_of
from engine.records import Unreadable
from engine.seats import ANIMALS
from storage.arrival import LEAVE_OUT, NEW, Arrival, Plan
from storage.children import Child
from storage.kinds import DEVICE
from storage.summary import Summary, summarise
from ui.page import dom, players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui


class Preview:
    """The dialog that stands between a file and the device."""

    def __init__(self, ui: Ui, arrival: Arrival, file_name: str) -> None:
        self._ui = ui
        self._arrival = arrival
        self._title = _("What “{file}” will do").format(file=file_name)
        self._dialog = ui.dialogs.new("arrival", self._title)
        self._owners = el("div.owners", tabindex=0, role="group", aria_label=self._title)
        self._footer = el("div.answers")

    async def ask(self) -> bool:
        """Return whether the grown-up agrees to bring the file in."""
        await self._draw()
        return bool(await self._dialog.ask(el("h2", self._title), self._owners, self._footer))

    async def _draw(self) -> None:
        arrival, widgets, problem = self._arrival, self._ui.widgets, ""
        try:
            plan = await arrival.plan()
        except Unreadable as error:
            plan, problem = Plan(self._ui.store.roster, {}, {}), str(error)
        unanswered = arrival.unanswered()
        match = widgets.pill("users-three", _("Match them by name"), self._match_by_name)
        can_match = sum(len(arrival.namesakes(child)) == 1 for child in unanswered) > 1
        rows = [self._child(child, plan) for child in arrival.contents.children]
        dom.refill(self._owners, [match if can_match else None, *rows, self._device(plan)])
        agree = widgets.button("pill.main", partial(self._dialog.answer, "yes"), _("Bring it in"))
        agree.disabled = bool(problem or unanswered)
        note = (
            _("Say who each child is first.")
            if unanswered
            else _("Nothing changes unless you agree.")
        )
        dom.refill(
            self._footer,
            [
                el("p.problem" if problem else "p.note", problem or note, role="status"),
                el("div.row", widgets.button("pill", self._dialog.answer, _("Cancel")), agree),
            ],
        )

    def _child(self, child: Child, plan: Plan) -> Element:
        owner = plan.owners.get(child.id, "")
        here, after = self._ui.store.roster.find(owner), plan.roster.find(owner)
        is_anonymous = self._arrival.contents.is_anonymous
        summary = self._summary(child.id, plan)
        if here and after:
            summary.changed[:0] = _differences(here, after)
            if not is_anonymous and child.id not in self._arrival.file_wins:
                summary.staying[:0] = _kept_choices(after, child)
        seat = (here or after or child).seat
        if after and not here:
            summary.added.insert(0, seat.called)
        name = _("A child with no name") if is_anonymous and not here else seat.called
        new_look = []
        if here and after and (here.avatar, here.colour) != (after.avatar, after.colour):
            new_look = [icon("arrow-fat-right"), players.avatar(after.seat)]
        return el(
            "section.owner",
            el("h3", players.avatar(seat), *new_look, el("bdi", name)),
            None if self._arrival.is_known(child) else self._whose(child),
            *(self._effects(child.id, summary) if after else []),
        )

    def _device(self, plan: Plan) -> Element | None:
        summary = self._summary(DEVICE, plan)
        if self._arrival.contents.children and not (
            any(summary) or DEVICE in self._arrival.file_wins
        ):
            return None
        title = el("h3", icon("gear-six"), _("This device"))
        return el("section.owner", title, *self._effects(DEVICE, summary))

    def _summary(self, owner: str, plan: Plan) -> Summary:
        file_wins = owner in self._arrival.file_wins
        return summarise(plan.differences.get(owner, []), file_wins=file_wins)

    def _whose(self, child: Child) -> Element:
        arrival = self._arrival
        candidates = [*arrival.namesakes(child), *arrival.candidates(child)]
        same = _("The same as {name}")
        options = {} if child.id in arrival.whose else {"": _("Choose…")}
        options |= {NEW: _("A new child")}
        options |= {each.id: same.format(name=name_of(each.seat)) for each in candidates}
        options |= {LEAVE_OUT: _("Leave out")}
        chosen, choose = arrival.whose.get(child.id, ""), partial(self._choose, child)
        return self._ui.widgets.menu("question-mark", _("Who is this?"), options, chosen, choose)

    def _effects(self, owner: str, summary: Summary) -> list[Element]:
        labels = (_("Added"), _("Changed"), _("Stays as it is here"))
        lines = [
            el("div", el("dt", label), el("dd", " · ".join(things)))
            for label, things in zip(labels, summary, strict=True)
            if things
        ]
        effects = [el("dl", *lines) if lines else el("p.note", _("Nothing is added or changed."))]
        file_wins = owner in self._arrival.file_wins
        if summary.staying or file_wins:
            label, take_side = _("Go back to what the file has"), partial(self._take_side, owner)
            switch = self._ui.widgets.switch
            effects.append(switch("arrow-counter-clockwise", label, file_wins, take_side))
        return effects

    async def _choose(self, child: Child, answer: str) -> None:
        self._arrival.whose[child.id] = answer
        await self._draw()

    async def _match_by_name(self) -> None:
        self._arrival.match_by_name()
        await self._draw()

    async def _take_side(self, owner: str, file_wins: bool) -> None:
        (self._arrival.file_wins.add if file_wins else self._arrival.file_wins.discard)(owner)
        await self._draw()


def _differences(before: Child, after: Child) -> list[str]:
    renamed = _("{after} in place of {before}").format(
        after=name_of(after.seat), before=name_of(before.seat)
    )
    differences = {"name": renamed, "avatar": _("Face"), "colour": _("Colour"), "age": _("Age")}
    return [text for c, text in differences.items() if before.choices[c] != after.choices[c]]


def _kept_choices(here: Child, in_file: Child) -> list[str]:
    """Say how the file would name a child and show them, where the device has it otherwise."""
    pairs = (here.name, in_file.name), (_(ANIMALS[here.avatar]), _(ANIMALS[in_file.avatar]))
    text = _("{here} (in the file: {there})")
    return [text.format(here=a or "–", there=b or "–") for a, b in pairs if a != b]
