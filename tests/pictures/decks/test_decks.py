"""The choice of pictures, the ready decks and the search."""

from itertools import combinations

import pytest

from engine.search import search
from games.pick_a_part.dealing import FIRST_SCENES, choose_pictures, joining
from pictures.decks.ready import find_deck, ready_decks
from pictures.decks.rivals import ALSO_SEEN_IN, has_rival
from pictures.own.formats import Deck
from pictures.own.library import Library
from pictures.own.search import words_by_picture
from pictures.scenes import SCENES
from pictures.wholes import WHOLES

# What version 1 dealt: an own deck if any, the number of pictures, the seed and the result.
RELEASED = [
    ("", 3, 0, "forest seaside pond"),
    ("", 4, 1, "bath crossing party rain"),
    ("", 6, 5, "voyage rain harvest drive beach nest"),
    ("", 8, 282, "night pond birthday skate forest snow bath nap"),
    ("", 12, 24,
     "treasure forest crossing bedtime magic drive voyage night party harvest birthday skate"),
    ("", 12, 2147483647,
     "snow nap magic garden birthday nest snack night bath treasure rain island"),
    ("own-1", 6, 7, "own-1 bath forest"),
    ("own-1 nest", 4, 8, "own-1 nest seaside"),
    ("own-1 own-2 drive voyage pond", 4, 9, "voyage drive own-2 own-1"),
]  # fmt: skip


@pytest.fixture(scope="module")
def decks():
    return ready_decks()


def has_no_rivals(pictures):
    return not any(has_rival(one, [other]) for one, other in combinations(pictures, 2))


@pytest.mark.parametrize(("deck", "wanted", "seed", "dealt"), RELEASED)
def test_a_seed_deals_the_pictures_that_it_always_has(deck, wanted, seed, dealt):
    assert choose_pictures(deck.split() or FIRST_SCENES, wanted, seed) == tuple(dealt.split())


def test_every_part_has_a_name_of_its_own():
    names = [name for scene in SCENES.values() for name, _sentence in scene.parts.values()]
    assert len(set(names)) == 3 * len(SCENES)


def test_rivals_are_real_and_never_two_of_the_first_scenes_or_two_things():
    for part, others in ALSO_SEEN_IN.items():
        scene, name = part.split("/")
        assert name in SCENES[scene].parts
        assert set(others.split()) <= SCENES.keys()
    assert has_rival("drive", ["bicycle"]) and has_rival("bicycle", ["nest", "drive"])
    assert has_no_rivals(FIRST_SCENES) and has_no_rivals(WHOLES)


def test_any_deck_fills_its_table_without_rivals(decks):
    crowded = ("face", "tree", "teapot", "aeroplane", *FIRST_SCENES[:8])
    for deck in (tuple(SCENES), crowded, *(each.pictures for each in decks.values())):
        for seed in range(40):
            dealt = choose_pictures(deck, 12, seed)
            assert len(set(dealt)) == len(dealt) == min(12, len(deck))
            assert has_no_rivals(dealt)
            assert set(dealt) <= set(deck) or not joining(dealt, deck)


def test_every_scene_gets_dealt():
    dealt = {name for seed in range(100) for name in choose_pictures(tuple(SCENES), 6, seed)}
    assert dealt == SCENES.keys()


def test_the_ready_decks_are_big_enough_and_hold_what_they_say(decks):
    assert all(len(deck.pictures) >= 6 for deck in decks.values())
    assert decks["things-and-parts"].pictures == tuple(WHOLES)
    assert decks["animals"].parts_in("bath") == [0, 2]
    under = {target.message for target in decks["position-under"].targets}
    assert "The boot is under the umbrella." in under
    assert "The mouse is in the boot." not in under


def test_an_own_deck_wins_over_a_ready_one_of_the_same_name(decks):
    mine = Deck("deck-1", "Animals", ("nest",))
    assert find_deck("animals", [mine], decks.values()) == mine
    assert find_deck("home", [mine], decks.values()).id == "home"
    assert find_deck("on the MOVE", [mine], decks.values()).id == "on-the-move"
    assert find_deck("nothing", [mine], decks.values()) is None


def test_search_wants_every_word_and_ignores_capitals_and_accents():
    words = words_by_picture(Library({}, {})) | {"own-1": ("Vélo", "Zoë", "b", "c")}
    assert search("WHEEL", words) == ["harvest", "bicycle"]
    assert search(" wheel  pig", words) == ["harvest"]
    assert search("fish's", words) == ["fish"]
    assert search("velo zoe", words) == ["own-1"]
    assert search("", words) == list(words)
