"""The library of things, the towers that are made of them, and the sound decks."""

import json
from itertools import combinations
from random import Random

import pytest

from pictures.acts.script import SIDE, read_script
from pictures.decks.phones import CONSONANTS, places_of
from pictures.decks.sound_decks import Unticked, read_unticked, sound_decks
from pictures.towers import making
from pictures.towers.art import tower_art
from pictures.towers.dealing import deal_kept, deal_towers
from pictures.towers.stacking import stack
from pictures.towers.things import read_things
from pictures.towers.tower import find_tower
from pictures.towers.words import JOINS, tower_words
from tools import messages
from tools.things import library

RELEASED_SOUNDS = "b d f g h k l m n ng p r s t w z a e i o u ay ee igh oa oo aw ow er"


@pytest.fixture(scope="module")
def built():
    return {name: json.loads(content) for name, content in library.files().items()}


@pytest.fixture(scope="module")
def things(built):
    return read_things(built[library.THINGS])


@pytest.fixture(scope="module")
def decks(things):
    return sound_decks(things)


def are_unlike(towers):
    cards = [thing for tower in towers for thing in tower]
    return not any(one.is_like(other) for one, other in combinations(cards, 2))


@pytest.mark.slow
def test_every_language_names_every_thing_and_no_two_on_a_table_alike(built, things):
    assert len(things) >= 300
    by_word = {thing.word: thing for thing in things.values()}
    for code, _name, _direction in messages.languages():
        names = built[f"{library.WORDS}{code}.json"]
        assert names.keys() == by_word.keys()
        twins = [(a, b) for a, b in combinations(names, 2) if names[a] == names[b]]
        assert not [(code, a, b) for a, b in twins if not by_word[a].is_like(by_word[b])]


def test_a_hundred_more_languages_name_enough_things_for_the_largest_table(built, things):
    more = built[library.LANGUAGES].keys() - {code for code, *_rest in messages.languages()}
    assert len(more) >= 100
    for code in more:
        names = built[f"{library.WORDS}{code}.json"]
        assert len(deal_towers((t for t in things.values() if t.word in names), 12, 0)) == 12


def test_a_seed_deals_the_same_towers_and_no_two_things_alike(things):
    for seed in range(30):
        dealt = deal_towers(things.values(), 12, seed)
        assert dealt == deal_towers(reversed(list(things.values())), 12, seed)
        assert len(dealt) == 12 and are_unlike(dealt)
        assert all(tower.base.suits("base") and tower.middle.suits("middle") for tower in dealt)


def test_a_tower_is_found_again_by_its_id_alone(things):
    assert find_tower("tower_key_cow_car", things).middle.word == "cow"
    for damaged in "tower_key_cow", "tower_key_cow_nothing", "key_cow_car":
        assert find_tower(damaged, things) is None


def test_every_thing_is_whole_on_the_card_and_touches_the_one_below(things):
    for seed in range(200):
        top, middle, base = stack(deal_towers(things.values(), 1, seed)[0])
        for left, up, width, height in top.box, middle.box, base.box:
            assert 0 <= left <= SIDE - width and 0 <= up <= SIDE - height
            assert max(width, height) >= 50
        for rider, carrier in (top, middle), (middle, base):
            assert rider.top < carrier.top < rider.down(100) + 2


def test_a_tower_has_an_act_and_a_move_for_each_part(built, things):
    tower = find_tower("tower_key_cow_car", things)
    art = tower_art(tower, built[library.ART].__getitem__)
    script = read_script(json.loads(art[f"acts/{tower.id}"]))
    assert len(script.touches) == 3 and {layer.source for layer in script.layers} <= art.keys()


def test_english_says_the_sentence_and_other_languages_name_the_things(built, things):
    tower = find_tower("tower_apple_elephant_car", things)
    title = tower_words(tower).title
    assert title.text == "An apple on an elephant on a car"
    assert title.clips == ("apple", "on an", "elephant", "on a", "car")
    assert {f"on {thing.article}" for thing in things.values()} <= set(JOINS)
    spanish = built["vendor/words/es.json"]
    assert tower_words(tower, spanish).title.clips[:2] == ("la manzana", "el elefante")
    assert tower_words(tower, spanish).names[0].key == "apple"


def test_a_childs_towers_are_dealt_first_and_new_ones_fill_the_table(things):
    kept = [find_tower(name, things) for name in ("tower_key_cow_car", "tower_key_frog_bus")]
    dealt = deal_kept(kept, things, 4, seed=1)
    assert dealt[0] in kept and len(dealt) == 4 and are_unlike(dealt)
    assert {tower[1:] for tower in dealt[:2]} == {tower[1:] for tower in kept}


def test_the_maker_never_offers_a_thing_that_is_in_the_tower(things):
    tower, luck = find_tower("tower_key_cow_car", things), Random(0)
    for step in range(60):
        tower = making.spun(tower, step % 3, things, luck)
        offered = making.on_offer(tower, things, 2, luck)
        assert len(offered) == 6 and are_unlike([tower, offered])


def test_every_small_card_of_a_sound_deck_has_the_sound_in_its_place(decks):
    for deck in decks.values():
        dealt = deck.deal(6, seed=3)
        assert len(dealt) >= 3 and are_unlike(dealt)
        for thing in (thing for tower in dealt for thing in tower):
            places = places_of(deck.sound, thing.phones)
            assert deck.place in places if deck.place else places


def test_sounds_go_by_the_whole_name_as_it_is_said(decks):
    def words(deck):
        return {thing.word for thing in decks[deck].things}

    assert {"cake", "key"} <= words("sound-k-start") and "cake" in words("sound-k-end")
    assert not {"watering can", "crab", "chair"} & words("sound-k-start")
    assert "crab" in words("sound-r-blends-start") and "elephant" in words("sound-f-middle")
    assert places_of("u", ["AH0", "M", "B", "R", "EH1", "L", "AH0"]) == set()


def test_therapists_have_enough_words(decks):
    assert sum(f"sound-{sound}" in decks for sound in CONSONANTS) >= 22
    for sound in "k", "g", "s", "f", "l", "r", "sh", "ch":
        assert len(decks[f"sound-{sound}-start"].things) >= 12
    assert {"sound-v-start", "sound-j-start", "sound-th", "sound-z"} <= decks.keys()
    assert {f"sound-{sound}" for sound in RELEASED_SOUNDS.split()} <= decks.keys()


def test_an_unticked_word_is_stored_and_never_dealt(decks):
    unticked = read_unticked(Unticked().toggled("sound-k-start", "key").record())
    deck = decks["sound-k-start"].without(unticked.of("sound-k-start"))
    assert all("key" not in tower.id.split("_") for s in range(20) for tower in deck.deal(8, s))
    assert not unticked.toggled("sound-k-start", "key").of("sound-k-start")
