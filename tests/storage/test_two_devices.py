"""Two devices go through years of family life, and nothing is lost or goes to the wrong child."""

import json
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from itertools import count
from math import inf

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from engine.computer import choose_move
from engine.match import Match
from engine.records import Unreadable, dump
from engine.saves import Save
from engine.seats import seats_for
from family.children.photo import Photo
from family.lock.lock import Lock
from games import GAMES
from games.make_a_monster import prizes as monster_prizes
from games.pick_a_part import prizes as picture_prizes
from monsters.album import Album
from pictures.own.formats import OwnPicture
from pictures.own.library import Library
from pictures.scenes import SCENES
from pictures.stickers import Prizes, picture_of
from storage import journal
from storage.arrival import NEW
from storage.children import Roster
from storage.contents import CHILD
from storage.joins import Grows
from storage.kinds import name_and_owner
from storage.saved_games import SavedGames
from storage.store import Store
from tests.storage import devices
from tests.storage.devices import Clock, Died, MemoryDevice, run, sample
from toys.book.stars import BookStars, Stars
from ui.geometry import Box

DEVICE = st.sampled_from([0, 1])
PICK = st.integers(0, 11)
"""Picks one of whatever there is, by counting round."""
DEATH = st.sampled_from([inf] * 8 + [0, 1, 2, 3, 4, 5])
"""How many writes a step makes before its tab dies."""


@cache
def finished(game, seed):
    options = {"pictures": 3, "auto_collect": True} if game == "pick-a-part" else {"play_on": True}
    match = Match(GAMES[game], 2, seed, options)
    while match.to_move is not None:
        match.play(choose_move(match, "medium"))
    return match


def one_of(things, pick):
    return things[pick % len(things)] if things else None


def earned(store, child):
    """What a child can see of all they have earned. A sticker goes by its picture's first id."""
    library = run(store.fetch(Library))
    first_ids = {each.id: (*each.replaces, each.id)[0] for each in library.current()}
    first_ids |= {scene: scene for scene in SCENES}
    stickers = store.get(Prizes, child).following(library.latest).stickers
    return {
        *(("monster", monster) for monster in store.get(Album, child).monsters),
        *(("star", star) for star in store.get(BookStars, child).names),
        *(
            ("sticker", first_ids[picture_of(s)], s.partition("/")[2])
            for s in stickers
            if picture_of(s) in first_ids
        ),
    }


class Family(RuleBasedStateMachine):
    @initialize(is_upgraded=st.booleans())
    def unpack(self, is_upgraded):
        self.clock, self.numbers = Clock(), count()
        self.devices = [MemoryDevice(self.clock), MemoryDevice(self.clock)]
        if is_upgraded:
            old = {"children": "children-v1", "settings": "settings-v1", "gallery": "gallery-v2"}
            self.devices[0].local.texts = {key: dump(sample(name)) for key, name in old.items()}
        self.tabs = [device.launch() for device in self.devices]
        self.won = {c.id: earned(self.tabs[0], c.id) for c in self.tabs[0].roster.children}
        """By child, what their face has won on either device."""
        self.safe = [{}, {}]
        """By device and child, what has been stored there."""
        self.files = []
        self.find_a_star(0, 0, inf)  # Every life has an old file that could undo something.
        self.save_a_file(0, 0, "backup")

    @contextmanager
    def step(self, on, death):
        self.clock.time += 1000
        self.devices[on].fuse.writes_left = death
        try:
            yield self.tabs[on]
        except Died:
            self.devices[on].fuse.writes_left = inf
            self.tabs[on] = self.devices[on].launch(self.tabs[on].device.tab)
        self.devices[on].fuse.writes_left = inf

    def child(self, on, pick):
        return one_of(self.tabs[on].roster.children, pick)

    @rule(on=DEVICE, death=DEATH)
    def add_a_child(self, on, death):
        with self.step(on, death) as store:
            store.add_children([f"Child {next(self.numbers)}"])

    @rule(on=DEVICE, pick=PICK, death=DEATH)
    def rename_a_child_and_take_a_photo(self, on, pick, death):
        with self.step(on, death) as store, suppress(Unreadable):
            if child := self.child(on, pick):
                store.change_child(child.id, name=f"Child {next(self.numbers)}")
                run(store.put(Photo(f"/9j/{next(self.numbers)}"), child.id))

    @rule(on=DEVICE, pick=PICK, death=DEATH)
    def choose_a_child(self, on, pick, death):
        with self.step(on, death) as store:
            if child := self.child(on, pick):
                store.note_playing(child.id)

    @rule(on=DEVICE, pick=PICK, death=DEATH)
    def delete_a_child(self, on, pick, death):
        with self.step(on, death) as store:
            if child := self.child(on, pick):
                self.safe[on].pop(child.id, None)
                run(store.delete_child(child.id))

    @rule(
        on=DEVICE,
        game=st.sampled_from(list(GAMES)),
        seed=st.integers(0, 3),
        beside=st.sampled_from(["guest", "robot", "child"]),
        pick=PICK,
        death=DEATH,
    )
    def finish_a_game(self, on, game, seed, beside, pick, death):
        store = self.tabs[on]
        if not (host := store.child or self.child(on, pick)):
            return
        first, second = seats_for(["person", "easy" if beside == "robot" else "person"])
        if beside == "child" and (other := self.child(on, pick)):
            second = other.seat
        seats = store.seated([first, second], host.id)
        own = [picture.id for picture in run(store.fetch(Library)).current()]
        pictures = (*own, *SCENES)[:3] if game == "pick-a-part" else ()
        save = Save(finished(game, seed), seats, pictures, began=next(self.numbers) + 1)
        faces = {child.avatar: child.id for child in (*store.roster.children, host)}
        winners = {n: faces[seat.avatar] for n, seat in enumerate(seats) if seat.avatar in faces}
        before = {child: earned(store, child) for child in faces.values()}
        has_died = True
        with self.step(on, death):
            SavedGames(store, game, host.id).latest.save(save)
            (picture_prizes if pictures else monster_prizes).keep(store, save)
            has_died = False
        for seat, child in winners.items():
            now = earned(self.tabs[on], child)
            prizes = (
                now - before[child] if pictures else {("monster", monster_prizes.id_of(save, seat))}
            )
            assert (
                has_died
                or (prizes <= now and len(prizes) == 1)
                or self.is_spoiled(store, child, save)
            )
            self.won.setdefault(child, set()).update(prizes)

    def is_spoiled(self, store, child, save):
        """Whether a game's sticker shows nothing new, as the child had it from before an edit."""
        sticker = store.get(Prizes, child).games.get(save.id, "")
        return bool(run(store.fetch(Library)).earlier(picture_of(sticker)))

    @rule(on=DEVICE, pick=PICK, death=DEATH)
    def find_a_star(self, on, pick, death):
        with self.step(on, death) as store:
            if child := store.child or self.child(on, pick):
                scene = list(SCENES)[pick]
                self.won.setdefault(child.id, set()).add(("star", f"{scene}/0"))
                Stars(store, child.id, [scene]).add(0)

    @rule(on=DEVICE, pick=PICK, action=st.sampled_from(["add", "edit", "delete"]), death=DEATH)
    def change_own_pictures(self, on, pick, action, death):
        with self.step(on, death) as store, suppress(Unreadable):
            library = run(store.fetch(Library))
            old = one_of(library.current(), pick) if action != "add" else None
            ids = (*old.replaces, old.id) if old else ()
            if old and action == "delete":
                library = library.without_picture(old)
                for things in self.safe[on].values():
                    things -= {thing for thing in things if thing[1] == ids[0]}
            else:
                new = f"own-{next(self.numbers):020x}"
                library = library.adding([OwnPicture(new, ("x",) * 4, (Box(0, 0, 1, 1),) * 3, ids)])
            run(store.put(library.swept(())))

    @rule(on=DEVICE, death=DEATH)
    def switch_the_lock(self, on, death):
        with self.step(on, death) as store:
            store.set(replace(store.get(Lock), is_on=not store.get(Lock).is_on))

    @rule(on=DEVICE, room=st.sampled_from([0, 300, 3000, inf, inf]), is_full=st.booleans())
    def change_the_room(self, on, room, is_full):
        self.devices[on].leave_room(room)
        self.devices[on].database.is_full = is_full and not room

    @rule(on=DEVICE)
    def reload(self, on):
        self.tabs[on] = self.devices[on].launch(self.tabs[on].device.tab)

    @rule(on=DEVICE, pick=PICK, kind=st.sampled_from(["backup", "child", "old child"]))
    def save_a_file(self, on, pick, kind):
        store, child = self.tabs[on], self.child(on, pick)
        if kind == "backup" or not child:
            text, children = devices.backup(store), store.roster.children
        else:
            text, children = devices.child_file(store, child.id), [child]
        held = {each.id: earned(store, each.id) for each in children}
        if kind == "old child" and child:
            text = dump(_as_version_1(json.loads(text)))
            held[child.id] -= {each for each in held[child.id] if each[1].startswith("own-")}
        self.files.append((text, held, self.clock.time))

    @precondition(lambda self: self.files)
    @rule(on=DEVICE, pick=PICK, death=DEATH)
    def open_a_file(self, on, pick, death):
        (text, held, saved_at), device = one_of(self.files, pick), self.devices[on]
        with self.step(on, inf) as store:
            store.texts.catch_up()
        before, newer = device.lasting(), _chosen_since(store, saved_at)
        _agree(whole := (twin := device.copy()).launch(), text)
        with self.step(on, death), suppress(Unreadable):
            _agree(store, text)
            assert all(things <= earned(whole, child) for child, things in held.items())
            assert (once := device.lasting()) == twin.lasting()
            assert newer.items() <= _chosen_since(store, saved_at).items()
            _agree(store, text)
            assert device.lasting() == once
        assert device.lasting() in (before, twin.lasting())

    @invariant()
    def all_is_where_it_belongs(self):
        for device, safe in zip(self.devices, self.safe, strict=True):
            store = (twin := device.copy()).launch()
            children = store.roster.children
            now = {child.id: earned(store, child.id) for child in children}
            assert all(things <= self.won.get(child, set()) for child, things in now.items())
            assert all(things <= now.get(child, set()) for child, things in safe.items())
            safe.update(now)
            keys = [*twin.local.texts, *(key for _table, key in twin.database.rows)]
            assert {found[1] for found in map(name_and_owner, keys) if found} <= {"", *now}
            assert len({child.avatar for child in children}) == len(children)


def _agree(store, text):
    arriving = devices.arrival(store, text)
    arriving.whose |= dict.fromkeys((child.id for child in arriving.unanswered()), NEW)
    run(arriving.carry_out())


def _chosen_since(store, time):
    """The names and the lock, where they were changed here after a time."""
    chosen = {c.id: c.name for c in store.roster.children if c.changed.get("name", 0) > time}
    lock = store.slot(Lock).record() or {}
    return chosen | ({"lock": lock["is_on"]} if lock.get("changed", 0) > time else {})


def _as_version_1(file):
    [entry] = file["children"]
    records = entry["records"]
    return {
        "format": CHILD,
        "version": 1,
        "children": [
            {
                "child": {name: entry[name] for name in ("id", "avatar", "colour", "name")},
                "settings": {"version": 1, "stars": records.get("stars", {}).get("names", [])},
                "belongings": {n: records[n] for n in ("gallery", "stickers") if n in records},
            }
        ],
    }


def live(lives):
    chosen = settings(
        max_examples=lives,
        stateful_step_count=40,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(Family, settings=chosen)


def test_nothing_is_lost_or_goes_to_the_wrong_child():
    live(settings.default.max_examples)


def guests_wear_any_face(monkeypatch):
    monkeypatch.setattr(Roster, "told_apart", lambda _roster, seats: tuple(seats))


def a_file_replaces_the_stars(monkeypatch):
    replacing = [
        replace(k, join=Grows(lambda _here, new: new)) if k.name == "stars" else k
        for k in devices.KINDS
    ]
    monkeypatch.setattr(devices, "KINDS", replacing)


def a_file_is_stored_piece_by_piece(monkeypatch):
    async def commit(store, changes):
        for key, text in changes.small.items():
            store.texts.set(key, text)
        await store.device.database.write(changes.large)

    monkeypatch.setattr(journal, "commit", commit)


def a_photo_outlives_its_child(monkeypatch):
    async def delete_child(store, child):
        for key in store.texts.all_keys():
            if child in key:
                store.texts.set(key, None)
        store.slot(Roster).save(store.roster.without(child))

    monkeypatch.setattr(Store, "delete_child", delete_child)


@pytest.mark.slow
@pytest.mark.parametrize(
    "put_back",
    [
        guests_wear_any_face,
        a_file_replaces_the_stars,
        a_file_is_stored_piece_by_piece,
        a_photo_outlives_its_child,
    ],
)
def test_a_fault_that_is_put_back_is_caught(put_back, monkeypatch):
    put_back(monkeypatch)
    with pytest.raises(AssertionError):
        live(5000)  # It stops at the first life that shows the fault.
