from hypothesis import given
from hypothesis import strategies as st

from pictures.own import boxes
from pictures.own.formats import Deck, OwnPicture, new_id, read_picture
from pictures.own.library import ALL_OWN, Library


def picture(name, *replaces):
    return OwnPicture(name, (name,) * 4, (boxes.WHOLE,) * 3, replaces)


FIRST, EDITED = picture("first"), picture("edited", "first")
DECK = Deck("deck", "Pets", ("nest", "first"))
LIBRARY = Library({}, {}).adding([FIRST], [DECK])


def shown(library):
    return {each.id for each in library.current()}


def test_an_edit_takes_the_pictures_place_in_its_decks():
    library = LIBRARY.adding([EDITED])
    assert shown(library) == {"edited"}
    assert library.decks["deck"].pictures == ("nest", "edited")


def test_an_edited_or_deleted_picture_stays_only_while_a_game_uses_it():
    for library in (LIBRARY.adding([EDITED]), LIBRARY.without_picture(FIRST)):
        assert "first" not in {*shown(library), *library.decks["deck"].pictures}
        assert library.swept({"first"}).pictures["first"].names == FIRST.names
        assert "first" not in library.swept(set()).pictures


def test_the_same_file_twice_adds_nothing():
    assert LIBRARY.adding([FIRST], [DECK]) == LIBRARY


def test_an_older_file_does_not_undo_an_edit_but_serves_its_saved_game():
    edited = LIBRARY.adding([EDITED]).swept(set())
    library = edited.adding([FIRST], [DECK])
    assert (shown(library), library.decks) == ({"edited"}, edited.decks)
    assert "first" in library.pictures


def test_two_separate_edits_are_both_kept():
    theirs = DECK._replace(name="Theirs", pictures=("other", "pond"))
    library = LIBRARY.adding([EDITED]).adding([picture("other", "first")], [theirs])
    assert shown(library) == {"edited", "other"}
    assert library.decks["deck"] == DECK._replace(pictures=("nest", "edited", "other", "pond"))


def test_a_file_brings_back_a_deleted_picture_but_never_deletes_one():
    assert LIBRARY.without_picture(FIRST).adding([FIRST], [DECK]) == LIBRARY
    assert LIBRARY.adding([FIRST._replace(retired=True)]) == LIBRARY


def test_only_decks_with_pictures_can_be_played():
    library = LIBRARY.with_deck(Deck("lost", "Lost", ("gone",)))
    assert list(library.playable()) == [ALL_OWN, "deck"]
    assert library.without_deck(DECK).playable()[ALL_OWN].pictures == ("first",)


POINTS = st.builds(complex, st.floats(-0.2, 1.2), st.floats(-0.2, 1.2))
BOXES = st.builds(boxes.between, POINTS, POINTS)


@given(POINTS, st.floats(0, 1), st.lists(BOXES, min_size=3, max_size=3))
def test_no_frame_cuts_off_a_marked_part(centre, side, parts):
    frame = boxes.covering(boxes.around(centre, complex(side, side)), parts)
    assert frame.width == frame.height
    assert min(frame) >= 0 and max(frame.left, frame.top) + frame.width <= 1 + 1e-9
    framed = tuple(part.within(frame) for part in parts)
    record = OwnPicture(new_id("own"), ("name",) * 4, framed).record() | {"replaces": []}
    for stored, marked in zip(read_picture(record).boxes, parts, strict=True):
        assert abs(frame.start + stored.centre * frame.width - marked.centre) < 0.002
