"""Bringing in a file: whose it is, what it changes, and that it happens whole or not at all."""

import json
from itertools import count

import pytest

import positions
from app.files import packing
from engine.records import Unreadable, dump
from family.bedtime.clock import Bedtime, present_bedtime
from family.children.photo import Photo
from family.children.recorded_names import RecordedName, read_guest_names
from family.lock.lock import Lock
from games.pick_a_part.bests import Bests
from monsters.album import Album, read_album
from monsters.gallery import Gallery
from pictures.own.formats import Deck, OwnPicture
from pictures.own.library import Library
from pictures.stickers import Prizes
from storage.arrival import LEAVE_OUT, NEW
from storage.children import MOST
from storage.saved_games import SavedGames
from storage.settings import Settings
from storage.summary import summarise
from tests.storage.devices import (
    Died,
    MemoryDevice,
    arrival,
    backup,
    bring_in,
    child_file,
    run,
    sample,
)
from toys.book.stars import BookStars
from toys.playroom.room import Room
from ui.geometry import Box

GREEN = ("green",) * 6


def family(*names):
    device = MemoryDevice()
    store = device.launch()
    return device, store, store.add_children(names)


def play_on(device, store, child, week):
    device.clock.time += 10**6
    store.change_child(child, name=f"Week {week}")
    store.set(store.get(BookStars, child).adding(f"nest/{week}"), child)
    store.set(Bests({"4": 30 - week}), child)
    store.set(Room(f"room {week}"), child)
    Gallery(store, child).keep(f"monster {week}", GREEN)
    SavedGames(store, "pick-a-part", child).latest.save(positions.pictures(f"large {week}"))
    run(store.put(Photo(f"/9j/{week}"), child))


def picture(number, *replaces):
    return OwnPicture(f"own-{number:020x}", ("x",) * 4, (Box(0, 0, 1, 1),) * 3, replaces)


@pytest.mark.parametrize("save", [lambda store, _child: backup(store), child_file])
def test_last_weeks_file_changes_nothing(save):
    device, store, [mia] = family("Mia")
    play_on(device, store, mia.id, 1)
    store.set(Settings(pace="slow"))
    store.set(Bedtime.starting(store.now() // 1000, 0, 10))
    file = save(store, mia.id)
    play_on(device, store, mia.id, 2)
    store.set(Lock(is_on=True))
    store.set(Settings(practice_off=True))
    store.set(Bedtime())
    before = device.lasting()
    bring_in(store, file)
    assert device.lasting() == before and not present_bedtime(store)


def test_the_files_side_undoes_a_mishap_and_still_loses_no_prize():
    device, store, [mia] = family("Mia")
    play_on(device, store, mia.id, 1)
    file = child_file(store, mia.id)
    play_on(device, store, mia.id, 2)
    Gallery(store, mia.id).delete("monster 1")
    arriving = arrival(store, file)
    summary = summarise(run(arriving.plan()).differences[mia.id], file_wins=False)
    assert summary == (
        [],
        [],
        ["Photo", "Monster gallery", "Playroom", "A game of Pick-A-Part in progress"],
    )
    arriving.file_wins.add(mia.id)
    run(arriving.carry_out())
    assert (store.find(mia.id).name, store.get(Room, mia.id).backdrop) == ("Week 1", "room 1")
    assert set(store.get(Album, mia.id).monsters) == {"monster 1", "monster 2"}
    assert store.get(Bests, mia.id).tries == {"4": 28}


def test_a_newer_file_brings_what_changed_and_says_so_first():
    device, store, [mia] = family("Mia")
    play_on(device, store, mia.id, 1)
    other = (other_device := device.copy()).launch()
    play_on(other_device, other, mia.id, 2)
    arriving, before = arrival(store, child_file(other, mia.id)), device.lasting()
    summary = summarise(run(arriving.plan()).differences[mia.id], file_wins=False)
    assert "2 monsters in place of 1 monster" in summary.changed and device.lasting() == before
    run(arriving.carry_out())
    assert device.lasting() == other_device.lasting()


def test_a_backup_from_before_there_were_children_asks_whose_it_is():
    _device, store, [mia, tom] = family("Mia", "Tom")
    arriving = arrival(store, sample("backup-v1"))
    [unknown] = arriving.unanswered()
    arriving.whose[unknown.id] = mia.id
    run(arriving.carry_out())
    assert [len(store.get(Album, child.id).monsters) for child in (mia, tom)] == [2, 0]
    assert store.find(mia.id).choices == mia.choices
    assert not arrival(store, sample("backup-v1")).unanswered()


def test_a_child_with_no_name_is_never_merged_into_another():
    store = MemoryDevice().launch()
    store.set(BookStars(("nest/0",)), unnamed := store.child.id)
    bring_in(store, backup(family("Mia", "Tom")[1]))
    assert [child.name for child in store.roster.children] == ["", "Mia", "Tom"]
    assert len({child.avatar for child in store.roster.children}) == 3
    assert store.get(BookStars, unnamed).names == ("nest/0",)


def test_a_class_that_was_pasted_again_is_matched_by_name():
    names = [f"Child {number}" for number in range(MOST)]
    _device, old, children = family(*names)
    old.set(BookStars(("nest/0",)), children[7].id)
    _device, store, pasted = family(*map(str.upper, names))
    arriving = arrival(store, backup(old))
    assert len(arriving.unanswered()) == MOST
    arriving.match_by_name()
    run(arriving.carry_out())
    assert len(store.roster.children) == MOST and store.get(BookStars, pasted[7].id).names


@pytest.mark.parametrize(("answer", "children"), [(NEW, 2), (LEAVE_OUT, 1)])
def test_a_namesake_from_elsewhere_replaces_no_recording(answer, children):
    sound = read_guest_names(sample("names-v1")).sound("Zoë")
    (_one, store, [ours]), (_other, away, [theirs]) = family("Mia"), family("Mia")
    run(store.put(RecordedName(sound), ours.id))
    run(away.put(RecordedName(sound[:-1] + b"\0"), theirs.id))
    arriving = arrival(store, child_file(away, theirs.id))
    assert arriving.unanswered() == [theirs]
    arriving.whose[theirs.id] = answer
    run(arriving.carry_out())
    assert len(store.roster.children) == children
    assert run(store.fetch(RecordedName, ours.id)).sound == sound


def test_a_childs_file_carries_the_pictures_of_their_stickers_and_no_others():
    _device, store, [mia, _tom] = family("Mia", "Tom")
    first, private = picture(1), picture(2)
    edited = picture(3, first.id)
    run(store.put(Library().adding([first, private]).adding([edited]).swept(())))
    store.set(Prizes([f"{first.id}/0"], [first.id]), mia.id)
    other, file = MemoryDevice().launch(), child_file(store, mia.id)
    bring_in(other, file)
    library = run(other.fetch(Library))
    assert library.current() == [edited] and "Tom" not in file
    assert other.get(Prizes, mia.id).following(library.latest) == Prizes(
        [f"{edited.id}/0"], [edited.id]
    )


def test_the_later_copy_of_a_deck_wins_either_way():
    deck = Deck(f"deck-{1:020x}", "Old", ("nest", "pond"))
    old = Library().with_deck(deck).dated(Library(), 1)
    new = old.with_deck(deck._replace(name="New", pictures=("nest",))).dated(old, 2)
    assert old.joined(new) == new.joined(old) == new
    assert new.restored(old, 3).decks[deck.id] == deck._replace(changed=3)


@pytest.mark.parametrize("trouble", ["local", "database"])
def test_a_file_that_does_not_fit_is_refused_and_changes_nothing(trouble):
    device, store, _children = family("Mia")
    device.leave_room(300 if trouble == "local" else 10**6)
    device.database.is_full, before = trouble == "database", device.lasting()
    with pytest.raises(Unreadable, match="storage is full"):
        bring_in(store, sample("child-v1"))
    assert device.lasting() == before and len(store.roster.children) == 1


def test_a_restore_that_is_cut_off_at_any_write_is_whole_or_undone():
    source, store, children = family(*"ABCDEF")
    for child in children:
        play_on(source, store, child.id, 1)
    file, outcomes = backup(store), []
    for writes in count():
        device = MemoryDevice()
        tab, device.fuse.writes_left = device.launch(), writes
        try:
            bring_in(tab, file)
            break
        except Died:
            outcomes.append([({}, {}), source.lasting()].index(device.lasting()))
    assert outcomes == sorted(outcomes) and set(outcomes) == {0, 1}


def test_a_gallery_from_a_newer_release_is_never_written_over():
    device = MemoryDevice()
    bring_in(device.launch(), sample("child-v1"))
    [child] = (store := device.launch()).roster.children
    device.local.texts[f"child:{child.id}:gallery"] = newer = dump({"version": 99, "x": "x" * 900})
    device.leave_room(500)
    with pytest.raises(Unreadable):
        bring_in(store, sample("child-v1"))
    assert newer in device.local.texts.values()


def test_a_backup_has_each_record_once_and_knows_when_it_is_not_whole():
    device, store, [mia] = family("Mia")
    store.set(read_album(sample("gallery-v1")), mia.id)
    assert backup(store).count("Wobblesocks") == 1
    assert json.loads(backup(store))["device"] == {}
    device.database.is_unreadable = True
    assert not run(packing.backup(store)).is_whole


def test_a_backup_is_named_after_the_local_date():
    device, store, _children = family()
    device.clock.time += 7 * 3600_000  # It is one in the morning in Greenwich.
    device.clock.offset = -8 * 3600
    assert packing.backup_name(store.today(), is_whole=True) == "piece-by-piece-2030-01-01.json"
