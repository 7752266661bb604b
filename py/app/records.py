"""Every record that the app stores: its name, its owner, its reader and how two copies join.

Backups, a child's file, deleting a child, setting aside and bringing back all walk this list. The
formats are in docs/developers/storage.md.
"""

from collections.abc import Mapping, Sized
from functools import partial
from typing import Any

from engine.game import Game
from engine.i18n import N_, _, ngettext
from engine.saves import Save, read_save
from family.bedtime.clock import Bedtime, read_bedtime
from family.children.photo import Photo, read_photo
from family.children.recorded_names import (
    GuestNames,
    RecordedName,
    read_guest_names,
    read_recorded_name,
)
from family.lock.lock import Lock, read_lock
from family.practice.notes import Practice, read_practice
from games.pick_a_part.bests import Bests, read_bests
from monsters.album import Album, read_album
from monsters.met import Met
from pictures.decks.sound_decks import Unticked, read_unticked
from pictures.own.library import Library, read_library
from pictures.own.unfinished import (
    Unfinished,
    UnfinishedPhotos,
    read_unfinished,
    read_unfinished_photos,
)
from pictures.stickers import Prizes, read_prizes
from pictures.towers.kept import KeptTowers, TowerInHand
from storage.joins import Grows, LaterWins, LaterWinsEach
from storage.kinds import AnyKind, Kind
from storage.left_games import LeftGames, read_left_games
from storage.lessons import Lessons
from storage.own_words import OwnWords, read_own_words
from storage.saved_games import EARLIER, LATEST, LEFT, WAITING
from storage.settings import Settings, read_settings
from storage.setups import Setups, read_setups
from toys.book.stars import BookStars
from toys.playroom.room import Room, read_room
from toys.trail.progress import Access, Progress, read_access, read_progress
from toys.workshop.workbench import Workbench, read_workbench

Games = Mapping[str, Game[Any, Any]]


def all_kinds(games: Games) -> list[AnyKind]:
    saves = [
        _saves(prefix, game) for game in games.values() for prefix in (LATEST, EARLIER, WAITING)
    ]
    return [*_of_the_device(games), *_of_each_child(games), *saves, *map(_left, games.values())]


def _of_the_device(games: Games) -> list[AnyKind]:
    return [
        Kind("settings", N_("Settings"), "device", Settings, read_settings, LaterWinsEach()),
        Kind("lock", N_("The lock"), "device", Lock, partial(read_lock, games=games), LaterWins()),
        Kind("bedtime", N_("Bedtime"), "device", Bedtime, read_bedtime, LaterWins(), travels=False),
        Kind("unticked", N_("Ready decks"), "device", Unticked, read_unticked, LaterWinsEach()),
        Kind(
            "guest-names",
            N_("Names"),
            "device",
            GuestNames,
            read_guest_names,
            Grows(GuestNames.joined),
            is_large=True,
        ),
        Kind(
            "library",
            N_("Own pictures"),
            "device",
            Library,
            read_library,
            Grows(Library.joined, Library.restored),
            describe=_describe_library,
            is_large=True,
            tables=("decks", "pictures"),
        ),
        Kind(
            "own-words",
            N_("Our own words"),
            "device",
            OwnWords,
            read_own_words,
            Grows(OwnWords.joined, OwnWords.restored),
            describe=_describe_words,
            is_large=True,
        ),
        Kind(
            "unfinished",
            N_("Own pictures"),
            "device",
            Unfinished,
            read_unfinished,
            LaterWins(),
            is_large=True,
            travels=False,
        ),
        Kind(
            "unfinished-photos",
            N_("Own pictures"),
            "device",
            UnfinishedPhotos,
            read_unfinished_photos,
            LaterWins(),
            is_large=True,
            travels=False,
        ),
    ]


def _of_each_child(games: Games) -> list[AnyKind]:
    return [
        Kind(
            "gallery",
            N_("Monster gallery"),
            "child",
            Album,
            read_album,
            Grows(Album.joined, Album.restored),
            describe=lambda album: _counted(
                album.monsters, ngettext("{count} monster", "{count} monsters", len(album.monsters))
            ),
        ),
        Kind(
            "stickers",
            N_("Stickers"),
            "child",
            Prizes,
            read_prizes,
            Grows(Prizes.joined),
            describe=lambda won: _counted(
                won.stickers, ngettext("{count} sticker", "{count} stickers", len(won.stickers))
            ),
            refers_to=Prizes.pictures,
        ),
        Kind(
            "stars",
            N_("Picture book"),
            "child",
            BookStars,
            BookStars.read,
            Grows(BookStars.joined),
            describe=lambda stars: _counted(
                stars.names, ngettext("{count} star", "{count} stars", len(stars.names))
            ),
        ),
        Kind(
            "trail",
            N_("The trail"),
            "child",
            Progress,
            read_progress,
            Grows(Progress.joined),
            describe=lambda trail: _counted(
                trail.stars,
                ngettext(
                    "{count} stop of the trail", "{count} stops of the trail", len(trail.stars)
                ),
            ),
        ),
        Kind("trail-access", N_("The trail"), "child", Access, read_access, LaterWins()),
        Kind(
            "met",
            N_("Monsters"),
            "child",
            Met,
            Met.read,
            Grows(Met.joined),
            describe=lambda _met: "",
        ),
        Kind("bests", N_("Best results"), "child", Bests, read_bests, Grows(Bests.joined)),
        Kind(
            "practice",
            N_("Practice"),
            "child",
            Practice,
            read_practice,
            Grows(Practice.joined),
            describe=lambda notes: _counted(
                notes.days,
                ngettext("{count} day of practice", "{count} days of practice", len(notes.days)),
            ),
        ),
        Kind(
            "lessons",
            N_("The guiding hand"),
            "child",
            Lessons,
            Lessons.read,
            Grows(Lessons.joined),
            describe=lambda _lessons: "",
        ),
        Kind(
            "setups",
            N_("Level, players and rules"),
            "child",
            Setups,
            partial(read_setups, games=games),
            LaterWinsEach(),
            refers_to=lambda setups: [s.options.get("deck", "") for s in setups.by_game.values()],
        ),
        Kind(
            "towers",
            N_("My towers"),
            "child",
            KeptTowers,
            KeptTowers.read,
            Grows(KeptTowers.joined),
            describe=lambda towers: _counted(
                towers.names, ngettext("{count} tower", "{count} towers", len(towers.names))
            ),
        ),
        Kind(
            "tower-in-hand",
            N_("Make a tower"),
            "child",
            TowerInHand,
            TowerInHand.read,
            LaterWins(),
            describe=lambda _tower: "",
        ),
        Kind("workbench", N_("Monster workshop"), "child", Workbench, read_workbench, LaterWins()),
        Kind("playroom", N_("Playroom"), "child", Room, read_room, LaterWins()),
        Kind(
            "photo",
            N_("Photo"),
            "child",
            Photo,
            read_photo,
            LaterWins(),
            describe=lambda photo: _("Photo") if photo.image else "",
            is_large=True,
        ),
        Kind(
            "recorded-name",
            N_("The recorded name"),
            "child",
            RecordedName,
            read_recorded_name,
            LaterWins(),
            describe=lambda name: _("The recorded name") if name.sound else "",
            is_large=True,
        ),
    ]


def _saves(prefix: str, game: Game[Any, Any]) -> Kind[Save]:
    return Kind(
        prefix + game.id,
        game.title,
        "child",
        Save,
        partial(read_save, games={game.id: game}),
        LaterWins(),
        describe=lambda save: _in_progress([save]),
        is_in_use=lambda save: save.is_under_way,
        refers_to=lambda save: [*save.pictures, save.setup.options.get("deck", "")],
    )


def _left(game: Game[Any, Any]) -> Kind[LeftGames]:
    return Kind(
        LEFT + game.id,
        game.title,
        "child",
        LeftGames,
        partial(read_left_games, games={game.id: game}),
        LaterWinsEach(),
        describe=lambda left: _in_progress(left.saves),
        refers_to=lambda left: [picture for save in left.saves for picture in save.pictures],
    )


def _in_progress(saves: list[Save]) -> str:
    titles = [_(save.match.game.title) for save in saves if save.match.to_move is not None]
    return _("A game of {game} in progress").format(game=titles[0]) if titles else ""


def _describe_library(library: Library) -> str:
    own, decks = library.current(), library.decks.values()
    pictures = _counted(own, ngettext("{count} picture", "{count} pictures", len(own)))
    named = (_("The deck “{name}”").format(name=deck.name) for deck in decks)
    counted = _counted(decks, ngettext("{count} deck", "{count} decks", len(decks)))
    return ", ".join(filter(None, [*(named if len(decks) == 1 else [counted]), pictures]))


def _describe_words(words: OwnWords) -> str:
    return ", ".join(f"{each.name}: {each.size}" for each in words.languages.values())


def _counted(things: Sized, message: str) -> str:
    return message.format(count=len(things)) if things else ""
