"""Playing from every side of a tablet that lies flat, claiming by drag, and marks on places."""

import pytest

import positions
from engine.computer import choose_move
from tablet import MONSTER, PICK, TURN

PEEK = ".tray > .hand-cover"
SEEN = ".hand .held:not([aria-label='A secret card'])"
MARKS = """[...document.querySelectorAll(".place-label")].map(
  mark => [mark.dataset.colour, mark.firstChild.className])"""


def drag(tablet, start, end):
    here, there = tablet.aim(start), tablet.page.locator(end).first.bounding_box()
    there = {"x": there["x"] + there["width"] / 2, "y": there["y"] + there["height"] / 2}
    tablet.touch("touchStart", here)
    for step in range(1, 6):
        tablet.touch("touchMove", {k: here[k] + (there[k] - here[k]) * step / 5 for k in here})
    tablet.touch("touchEnd")
    tablet.wait(0.5)


def facing(tablet):
    return int(tablet.page.get_attribute(".table", "data-turns"))


@pytest.mark.parametrize("game", [PICK, MONSTER])
def test_a_whole_game_turns_to_each_person_and_never_to_the_robot(tablet, game):
    tablet.start(game, seats="person,person,easy,person", round_table=1)
    faced = set()

    def choose(match):
        assert "Pass the tablet" not in tablet.text(".table")
        faced.add((match.to_move, facing(tablet)))
        return choose_move(match, "medium")

    assert tablet.play(game, choose).match.winners
    assert faced == {(0, 0), (1, 1), (3, 3)}


def test_the_cards_stay_where_they_are_as_the_table_turns(tablet):
    tablet.start(PICK, seats="person,person,person", round_table=1, auto_collect=0, labels=1)
    board, marks = tablet.page.locator(".board").bounding_box(), tablet.page.evaluate(MARKS)
    while (match := tablet.saved(PICK).match).to_move is not None:
        assert tablet.page.locator(".board").bounding_box() == board
        assert tablet.page.evaluate(MARKS) == marks
        tablet.make(choose_move(match, "medium"))
        tablet.until(TURN)
    assert len(match.shuffles) > 2


def test_a_secret_hand_shows_only_while_it_is_held(tablet):
    tablet.start(MONSTER, seats="person,person", round_table=1)
    tablet.make("draw")
    tablet.until("[data-tap=cover]")
    assert tablet.count(SEEN) == 0
    tablet.touch("touchStart", tablet.aim(PEEK))
    tablet.wait(1)
    assert tablet.count(SEEN) == 4
    tablet.touch("touchEnd")
    tablet.wait(1)
    assert tablet.count(SEEN) == 0
    assert tablet.turn()[1] == ["cover"]


@pytest.mark.parametrize("by", ["tap", "key"])
def test_a_secret_hand_can_be_shown_and_hidden_without_holding(tablet, by):
    tablet.start(MONSTER, seats="person,person", round_table=1)
    tablet.make("draw")
    tablet.until("[data-tap=cover]")
    for seen in 4, 0, 4:
        tablet.tap(PEEK) if by == "tap" else tablet.page.press(PEEK, "Enter")
        tablet.wait(1)
        assert tablet.count(SEEN) == seen
    tablet.put_in_background(True)
    seen_from_afar = tablet.count(SEEN)
    tablet.put_in_background(False)
    assert seen_from_afar == 0


def test_cards_can_be_dragged_from_every_side(tablet):
    tablet.start(MONSTER, seats="person,person,person,person", round_table=1, open_hands=1)
    placed = set()
    while len(placed) < 4:
        match = tablet.saved(MONSTER).match
        seat, before = match.to_move, len(match.moves)
        parts = [move for move in match.legal_moves() if move.startswith("place")]
        if match.legal_moves() == ["draw"]:
            drag(tablet, ".pile.draw", ".hand")
        elif parts:
            card = parts[0].split()[1]
            drag(tablet, f".held[data-tap^={card}]", ".panel[aria-current] .creature")
            assert tablet.saved(MONSTER).match.moves[before] == parts[0]
            placed.add(seat)
        else:
            tablet.make(choose_move(match, "hard"))
        tablet.until(TURN)
        assert len(tablet.saved(MONSTER).match.moves) > before


def test_a_large_card_is_claimed_by_dragging_it_home_and_the_offer_tells_nothing(tablet):
    looks = []
    for found in 1, 3:
        moves = [m for n in range(found) for m in ("large 0", f"small {n}", "turn-back")]
        tablet.resume(positions.pictures(*moves[:-1], seats="person,person"))
        tablet.until(".collect[data-tap]")
        looks.append(tablet.page.inner_html(".actions"))
    assert looks[0] == looks[1]
    drag(tablet, ".large[data-state=open]", ".panel[aria-current]")
    assert tablet.saved(PICK).match.moves[-1] == "collect"
