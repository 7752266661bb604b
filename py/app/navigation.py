"""The `Navigator` that screens are given. It opens screens and starts games, through the router.

Screens that a launch may not need are imported when first shown.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from app.guard import Guard, Way
from app.home import HomeScreen
from app.play.screen import PlayScreen
from app.play.seating import invite_others
from app.router import Router
from engine.i18n import _
from engine.lines import S_
from engine.match import fresh_seed
from engine.records import Unreadable
from engine.saves import Save
from engine.setup import Setup
from family.children.ui.picker import ask_who
from pictures.stickers import picture_of
from ui.device.files import refusal
from ui.feature import Feature
from ui.kit import Kit
from ui.page.element import Element
from ui.screen import Navigator, Opener, Screen
from ui.services import Ui


class Navigation:
    def __init__(self, ui: Ui, features: Sequence[Feature], bedroom: Opener) -> None:
        self.ui = ui
        self.features = features
        self.kits = {each.game.id: each for each in features if isinstance(each, Kit)}
        toys = [toy for feature in features for toy in feature.toys()]
        unlocked_only = {toy.name for toy in toys if toy.has_own_rules}
        self.guard = Guard(ui.store, {*self.kits, *(toy.name for toy in toys)}, unlocked_only)
        home = partial(HomeScreen, kits=self.kits, features=features)
        self.router = Router(ui, self, self.guard, home, bedroom)
        self._stack = self.router.stack

    @property
    def child(self) -> str:
        return self.router.child

    def choose_child(self, child: str) -> None:
        self.router.choose_child(child)

    # Screens

    async def open(self, opener: Opener, back_to: Opener | None = None) -> None:
        above = [*self._stack.openers[:-1], back_to] if back_to else self._stack.openers
        if above:
            await self.router.go([*above, opener])
        else:
            await self.open_from_home(opener)

    async def open_from_home(self, opener: Opener) -> None:
        """Open a screen with only home behind it, and say so if the lock is in the way."""

        async def go() -> None:
            if await self.router.go([opener]) == "lock":
                self._say_locked()

        await self.router.once_chosen(go)

    async def replace(self, opener: Opener) -> None:
        await self.router.go([*self._stack.openers[:-1], opener])

    async def reopen(self) -> None:
        await self.router.go([*self._stack.openers])

    async def back(self) -> None:
        await self.router.go(self._stack.openers[:-1])

    async def home(self) -> None:
        await self.router.home()

    async def grown_ups(self) -> None:
        from app.grown_ups.screen import GrownUpsScreen

        if await self._pass_gate():
            opener = partial(GrownUpsScreen, kits=self.kits, features=self.features)
            await self.router.go_past_gate(opener)

    async def how_to_play(self, game: str, setup: Setup) -> None:
        from app.play.how_to_play import how_to_play

        await self.open(partial(how_to_play, kit=self.kits[game], setup=setup))

    async def open_toy(self, name: str, **details: object) -> None:
        toys = {toy.name: toy for feature in self.features for toy in feature.toys()}
        await self.open(partial(toys[name].opener, **details))

    async def set_up(self, game: str, problem: str = "") -> None:
        from app.setup.screen import SetupScreen

        await self.open_from_home(partial(SetupScreen, kit=self.kits[game], problem=problem))

    async def open_file(self, file: Any) -> None:
        from app.files.opening import open_file

        assert self._stack.screen
        await open_file(self._stack.screen.ui, file)
        await self.router.recheck()

    async def take_photo(self, file: Any) -> None:
        """Open the editor with a photo that was dropped on the page, or pasted."""
        if not self._stack.screen or self.ui.stage.dialogs() or not await self._pass_gate():
            return
        try:
            for feature in self.features:
                if opener := await feature.photo_screen(file):
                    await self.router.go_past_gate(opener)
        except Unreadable as error:
            self.ui.notices.tell(refusal(file, error), topic="file")

    def show_error(self, error: Exception) -> None:
        from app.error import ErrorScreen

        opener = partial(ErrorScreen, error=error)
        self._stack.show(opener(self), [opener])

    async def _pass_gate(self) -> bool:
        screen, purpose = self._stack.screen, _("Settings, backups, own pictures and printing.")
        assert screen
        return screen.is_behind_gate or await screen.ui.dialogs.gate(purpose)

    def _say_locked(self) -> None:
        self.ui.notices.tell(
            _("The lock is on, and does not allow that. A grown-up can change it."), topic="lock"
        )

    # Games

    async def play(self, game: str) -> None:
        await self.router.once_chosen(partial(self._play, self.kits[game]))

    async def play_deck(self, deck: str, *, at_once: bool = False) -> None:
        async def choose_deck() -> None:
            kit = self._kit_with_decks()
            if self.guard.is_bedtime:
                self.ui.notices.tell(_("It is bedtime."))
            elif at_once or self.guard.is_locked:  # This game alone has the deck.
                if setup := await self._with_everyone_seated(kit):
                    await self.begin_aside(kit, setup.with_options(deck=deck))
            else:
                kit.keep_setup(self.child, kit.last_setup(self.child).with_options(deck=deck))
                await self.set_up(kit.game.id)

        await self.router.once_chosen(choose_deck)

    async def play_stop(self, game: str, setup: Setup, stop: str, featuring: str = "") -> None:
        kit = self.kits[game]
        if left := kit.saves(self.child).go_back_to(lambda save: save.stop == stop):
            await self._open_game(left)
        else:
            save = await kit.deal_for_children(setup, fresh_seed(), featuring)
            await self._introduce(kit, replace(save, stop=stop))

    def can_play_for_stickers(self) -> bool:
        game = self._kit_with_decks().game.id
        locked = self.guard.locked_setup(game)
        return self.guard.shows(game) and not (locked and locked.options["deck"])

    async def play_for(self, sticker: str) -> None:
        kit, admits = self._kit_with_decks(), self.guard.admits
        if left := kit.saves(self.child).go_back_to(lambda s: s.wish == sticker and admits(s)):
            await self._open_game(left)
        elif setup := await self._with_everyone_seated(kit):
            setup = setup.with_options(deck="")
            save = await kit.deal_for_children(setup, fresh_seed(), picture_of(sticker))
            await self._introduce(kit, replace(save, wish=sticker))

    def note_ending(self, save: Save) -> None:
        for feature in self.features:
            feature.game_ended(save)

    def sequel(self, screen: Screen, save: Save) -> list[Element]:
        return [button for feature in self.features for button in feature.sequel(screen, save)]

    async def resume(self, game: str) -> None:
        async def open_saved() -> None:
            save = self.kits[game].saves(self.child).latest.load()
            await (self._open_game(save) if save else self.home())

        await (self.router.once_chosen(open_saved) if game in self.kits else self.home())

    async def start(self, game: str, setup: Setup) -> None:
        kit, screen = self.kits[game], self._stack.screen
        warning = _("Start a new game? The one in progress will be lost.")
        assert screen
        if not kit.saves(self.child).would_lose_a_game() or await screen.ui.dialogs.gate(warning):
            await self._deal(kit, setup)

    async def play_again(self, save: Save) -> None:
        kit = self.kits[save.match.game.id]
        if save.from_link:
            await self.begin(
                replace(await kit.deal(save.setup, fresh_seed()), from_link=True, pace=save.pace)
            )
            return
        if save.stop:
            again = await kit.deal_for_children(save.setup, fresh_seed())
            await self.begin(replace(again, stop=save.stop))
            return
        # The save's own options may have changed, if someone played on after the end.
        setup = self._setup_in_force(kit)
        if deck := save.setup.options.get("deck"):
            setup = setup.with_options(deck=deck)
        is_same_cast = [s.player for s in save.seats] == [s.player for s in setup.seats]
        keeps_seats = self.guard.is_locked and is_same_cast
        await self._deal(kit, replace(setup, seats=save.seats) if keeps_seats else setup)

    async def next_child(self, game: str) -> None:
        """Ask whose turn at the device it is, and open the game for them."""
        assert self._stack.screen
        ui, children = self._stack.screen.ui, self.ui.store.roster.children
        if child := await ask_who(ui, children, asking=S_("Who is next?")):
            self.choose_child(child)
            await self.play(game)

    async def begin_aside(
        self, kit: Kit, setup: Setup, seed: int | None = None, pace: str | None = None
    ) -> None:
        """Begin a game that takes the place of no game under way. With a pace, it is a link's."""
        if self.guard.refusal(Way(kit.game.id, is_new_game=True)):
            await self.home()
            self._say_locked()
            return
        deal = kit.deal(setup, fresh_seed()) if seed is None else kit.deal_as_released(setup, seed)
        save = replace(
            await deal, from_link=pace is not None, is_aside=pace is None, pace=pace or ""
        )
        kit.saves(self.child).make_room()
        await self.begin(save)

    async def begin(self, save: Save) -> None:
        store, game = self.ui.store, save.match.game.id
        if self.guard.refusal(Way(game, is_new_game=True)) or not store.find(self.child):
            await self.home()
            return
        saves = self.kits[game].saves(self.child)
        interrupts = save.goal and not save.match.moves
        if (
            not interrupts
            and saves.latest.changed_elsewhere()
            and (from_other_tab := saves.unfinished())
        ):
            await self._open_game(from_other_tab)
            return
        began = save.began if save.match.moves else store.now()
        seats = store.seated(save.seats, self.child)
        saves.start(save := replace(save, seats=seats, lock=self.guard.mark(game), began=began))
        await self._open_game(save, deal=not save.match.moves)

    async def _play(self, kit: Kit) -> None:
        if save := kit.saves(self.child).take_up(self.guard.admits):
            await self._open_game(save)
        elif setup := await self._with_everyone_seated(kit):
            await self._deal(kit, setup)
        else:
            await self.home()

    async def _with_everyone_seated(self, kit: Kit) -> Setup | None:
        setup = self._setup_in_force(kit)
        return await invite_others(self.ui, setup, self.child) if self.guard.is_locked else setup

    def _kit_with_decks(self) -> Kit:
        return next(k for k in self.kits.values() if "deck" in k.last_setup(self.child).options)

    def _setup_in_force(self, kit: Kit) -> Setup:
        setup = self.guard.locked_setup(kit.game.id) or kit.last_setup(self.child)
        return replace(setup, seats=self.ui.store.seated(setup.seats, self.child))

    async def _deal(self, kit: Kit, setup: Setup) -> None:
        await self._introduce(kit, await kit.deal_for_children(setup, fresh_seed()))

    async def _introduce(self, kit: Kit, save: Save) -> None:
        """Begin a game, after whatever its children have yet to be shown of it."""
        introduction = kit.introduction(save)
        if save.stop and not introduction:
            from app.play.how_to_play import new_rule

            introduction = new_rule(kit, save, then=partial(self._introduce, kit, save))
        await (self.open_from_home(introduction) if introduction else self.begin(save))

    async def _open_game(self, first: Save, *, deal: bool = False) -> None:
        kit, child = self.kits[first.match.game.id], self.child
        unopened = [first]

        def open_screen(_navigator: Navigator) -> Screen:
            """Make the table or the result. On the way back, the game is read anew."""
            is_first = bool(unopened)
            save = unopened.pop() if unopened else kit.saves(child).latest.load() or first
            save = replace(save, seats=self.ui.store.seated(save.seats, child))
            self.router.note_game(open_screen, save)
            if save.match.to_move is None:
                return kit.result_screen(self, save)
            return PlayScreen(self, kit, save, deal=deal and is_first)

        await self.router.go([open_screen])
