"""A program may give these fields by position, so new ones have to come after them."""

from dataclasses import fields

import pytest

from engine.saves import Save
from engine.seats import Seat
from engine.settings import Settings
from games import GAMES

RELEASED = {
    Save: "match seats pictures from_link pace",
    Seat: "player avatar colour name",
    Settings: """language second_language say_it_first theme pace muted speech scan playing
        setups taught bests""",
    GAMES["pick-a-part"].options: "pictures auto_collect shuffles points help together mixed deck",
    GAMES["make-a-monster"].options: """challenge free_choice open_hands copy_takes play_on
        help together""",
}


@pytest.mark.parametrize("kind", RELEASED, ids=lambda kind: kind.__module__)
def test_released_fields_keep_their_places(kind):
    released = RELEASED[kind].split()
    assert [field.name for field in fields(kind)][: len(released)] == released
