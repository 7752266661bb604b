"""Who sits where, and that no two faces are alike."""

from dataclasses import replace

import pytest

from engine.records import Unreadable, dump, parse
from engine.seats import seats_for
from storage.children import MOST, Roster, read_roster


def roster_of(count):
    roster = Roster()
    for number in range(count):
        roster = roster.with_children([roster.new_child(f"Child {number}")])
    return roster


THREE = roster_of(3)
MIA, TOM, ZOE = THREE.children


@pytest.mark.parametrize("children", [[{"id": '"]'}], [MIA.record()] * 2, None])
def test_a_damaged_roster_is_refused(children):
    with pytest.raises(Unreadable):
        read_roster(parse(dump(THREE.record())) | {"children": children})


def test_the_host_takes_a_guests_seat_and_colours_stay_apart():
    robot, guest = seats_for(["easy", "person"])
    seats = THREE.seated([ZOE.seat, replace(robot, colour=TOM.colour), guest], TOM)
    assert [seat.child for seat in seats] == [ZOE.id, "", TOM.id]
    assert len({seat.colour for seat in seats}) == 3


def test_a_deleted_childs_seat_loses_their_name():
    seats = THREE.without(ZOE.id).seated([MIA.seat, ZOE.seat], MIA)
    assert [(seat.name, seat.child) for seat in seats] == [("Child 0", MIA.id), ("", "")]


@pytest.mark.parametrize("count", [2, MOST])
def test_no_guest_wears_a_childs_face(count):
    roster = roster_of(count)
    host, *guests = roster.seated(seats_for(["person"] * 4), roster.children[-1])
    assert host == roster.children[-1].seat
    assert len({each.avatar for each in (*guests, *roster.children)}) == count + 3


def test_a_child_cannot_take_a_face_that_is_in_use():
    assert THREE.with_changed([replace(MIA, avatar=TOM.avatar)]).children[0].avatar == MIA.avatar
