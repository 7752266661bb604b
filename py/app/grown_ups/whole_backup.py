"""Gathers everything on this device into one record, and brings it back whole or not at all."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from typing import Any, Protocol

from engine.game import Game
from engine.i18n import _
from engine.records import Record, Unreadable
from storage.backups import Backup, read_backup
from storage.browser.local import Storage
from storage.browser.preferences import Preferences
from storage.browser.saved_games import SavedGames
from storage.collection import Add, Collection, Staged


class GameOnDevice(Protocol):
    """The part of a game's kit that a backup needs."""

    @property
    def game(self) -> Game[Any, Any]: ...

    @property
    def saves(self) -> SavedGames: ...

    def collection(self) -> Collection | None: ...


class Backups:
    def __init__(
        self,
        storage: Storage,
        preferences: Preferences,
        games: Mapping[str, GameOnDevice],
        extras: Mapping[str, Collection],
    ) -> None:
        self._storage = storage
        self._preferences = preferences
        self._games = games
        self._extras = extras

    async def export(self) -> Record:
        keepsakes = {name: await each.export() for name, each in self._collections().items()}
        extras = {name: await each.export() for name, each in self._extras.items()}
        saves = [save for game in self._games.values() if (save := game.saves.latest.load())]
        return Backup(self._preferences.refresh(), saves, keepsakes, extras).record()

    async def restore(self, record: Record, confirm: Callable[[], Awaitable[bool]]) -> bool:
        """False if the grown-up says no. Raises `Unreadable`, and then nothing has changed."""
        backup = read_backup(record, {name: each.game for name, each in self._games.items()})
        if not backup.extras.keys() <= self._extras.keys():
            raise Unreadable(_("It comes from a newer version of this app."))
        parts = [(each, backup.extras.get(name)) for name, each in self._extras.items()]
        parts += [(each, backup.keepsakes.get(name)) for name, each in self._collections().items()]
        additions = []
        async with AsyncExitStack() as afterwards:
            for collection, part in parts:
                if part is not None:
                    additions.append(addition := await collection.check(part))
                    if isinstance(addition, Staged):
                        afterwards.push_async_callback(addition.tidy)
            if not await confirm():
                return False
            try:
                with self._storage.all_or_nothing():
                    await self._add(backup, additions)
            except Unreadable:
                self._preferences.read_afresh()
                raise
        return True

    async def _add(self, backup: Backup, additions: list[Add | Staged]) -> None:
        was_failing = self._storage.is_failing
        for addition in additions:
            if not isinstance(addition, Staged):
                await addition()
        for save in backup.saves:
            self._games[save.match.game.id].saves.latest.save(save.record())
        playing = self._preferences.current.playing
        self._preferences.change(**{**vars(backup.settings), "playing": playing})
        if self._storage.is_failing and not was_failing:
            raise Unreadable(_("This device’s storage is full. Make some room, then try again."))
        for addition in additions:
            if isinstance(addition, Staged):
                await addition.commit()

    def _collections(self) -> dict[str, Collection]:
        return {name: held for name, game in self._games.items() if (held := game.collection())}
