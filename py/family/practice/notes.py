"""What one child has practised, day by day. The format is in docs/developers/storage.md."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from operator import add
from typing import NamedTuple

from engine.records import Record, check_version, damaged, get, get_list

VERSION = 1
MOST_DAYS = 30
MOST_WORDS_A_DAY = 100
MOST_LETTERS = 4000
"""In all the different words together. Older days give way, so that 40 children fit on a device."""
LONGEST_WORD = 40
GAMES_REMEMBERED = 8


class Word(NamedTuple):
    text: str
    """An untranslated message, or what a grown-up typed."""
    first_try: bool


class Tries(NamedTuple):
    """How a grown-up marked a child's tries at saying words."""

    right: int = 0
    helped: int = 0
    not_yet: int = 0


def _combined(
    ours: Mapping[str, Tries], theirs: Mapping[str, Tries], how: Callable[[int, int], int]
) -> dict[str, Tries]:
    both = {
        deck: Tries(
            *(max(0, n) for n in map(how, ours.get(deck, Tries()), theirs.get(deck, Tries())))
        )
        for deck in [*ours, *theirs]
    }
    return {deck: tries for deck, tries in both.items() if any(tries)}


@dataclass(frozen=True)
class Session:
    """Some play, or all of one day's."""

    games: Mapping[str, int] = field(default_factory=dict)
    """How many were finished, by kind."""
    levels: Mapping[str, int] = field(default_factory=dict)
    """The highest that was played, for the games that have levels."""
    words: Mapping[str, bool] = field(default_factory=dict)
    """Each word that was met, and whether it was ever found at the first try."""
    tries: Mapping[str, Tries] = field(default_factory=dict)
    """The marked tries, by the id of their sound deck. All other words have the empty id."""

    @classmethod
    def of(cls, words: Iterable[tuple[str, bool]], game: str = "", level: int = 0) -> "Session":
        met: dict[str, bool] = {}
        for word, first_try in words:
            if text := word.strip()[:LONGEST_WORD]:
                met[text] = met.get(text, False) or first_try
        return cls({game: 1} if game else {}, {game: level} if level else {}, met)

    def followed_by(self, later: "Session") -> "Session":
        games = Counter(self.games) + Counter(later.games)
        return replace(
            self.joined(later), games=dict(games), tries=_combined(self.tries, later.tries, add)
        )

    def joined(self, other: "Session") -> "Session":
        """Join two copies of one day. Nothing is added up, so a backup can be restored twice."""
        words = {
            word: self.words.get(word, False) or other.words.get(word, False)
            for word in [*self.words, *other.words]
        }
        return Session(
            dict(Counter(self.games) | Counter(other.games)),
            dict(Counter(self.levels) | Counter(other.levels)),
            dict(list(words.items())[:MOST_WORDS_A_DAY]),
            _combined(self.tries, other.tries, max),
        )


@dataclass(frozen=True)
class Practice:
    days: Mapping[date, Session] = field(default_factory=dict)
    """The latest comes first."""
    noted: tuple[str, ...] = ()
    """The ids of the latest games, so that one whose last move is made again counts once."""

    def with_session(self, day: date, session: Session, game_id: str = "") -> "Practice":
        if game_id in self.noted:
            return self
        days = {**self.days, day: self.days.get(day, Session()).followed_by(session)}
        return _bounded(days, (*self.noted, game_id) if game_id else self.noted)

    def joined(self, other: "Practice") -> "Practice":
        joined = {day: self.days.get(day, Session()).joined(it) for day, it in other.days.items()}
        return _bounded({**self.days, **joined}, self.noted)

    def record(self) -> Record:
        """Each word is stored once, and a day refers to it by its place in that list."""
        words = list(dict.fromkeys(word for day in self.days.values() for word in day.words))
        place = {word: number for number, word in enumerate(words)}
        days = [
            {
                "date": day.isoformat(),
                "games": dict(session.games),
                "levels": dict(session.levels),
                "first_try": [place[word] for word, first in session.words.items() if first],
                "met": [place[word] for word, first in session.words.items() if not first],
            }
            | ({"tries": {k: list(n) for k, n in session.tries.items()}} if session.tries else {})
            for day, session in self.days.items()
        ]
        record = {"version": VERSION, "words": words, "days": days}
        return record | {"noted": self.noted} if self.noted else record


def _bounded(days: Mapping[date, Session], noted: Sequence[str]) -> Practice:
    kept: dict[date, Session] = {}
    words: set[str] = set()
    for day in sorted(days, reverse=True)[:MOST_DAYS]:
        words.update(days[day].words)
        if kept and sum(map(len, words)) > MOST_LETTERS:
            break
        kept[day] = days[day]
    return Practice(kept, tuple(noted[-GAMES_REMEMBERED:]))


def read_practice(record: Record) -> Practice:
    check_version(record, VERSION)
    words = get_list(record, "words", str)
    if not all(0 < len(word) <= LONGEST_WORD for word in words):
        raise damaged("words")
    days = get_list(record, "days", dict)
    noted = get_list(record, "noted", str) if "noted" in record else []
    return _bounded({_read_date(day): _read_session(day, words) for day in days}, noted)


def _read_date(record: Record) -> date:
    text = get(record, "date", str)
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise damaged("date") from None


def _read_session(record: Record, words: list[str]) -> Session:
    def counts(name: str) -> dict[str, int]:
        stored = get(record, name, dict)
        return {game: get(stored, game, int, range(1, 10**6)) for game in stored}

    first_try, met = get_list(record, "first_try", int), get_list(record, "met", int)
    places = [*first_try, *met]
    if len(places) > MOST_WORDS_A_DAY or not all(0 <= place < len(words) for place in places):
        raise damaged("met")
    found = {words[place]: place in first_try for place in places}
    return Session(counts("games"), counts("levels"), found, _read_tries(record))


def _read_tries(record: Record) -> dict[str, Tries]:
    stored = get(record, "tries", dict) if "tries" in record else {}
    counts = {deck: get_list(stored, deck, int) for deck in stored}
    if any(len(each) != len(Tries()) or min(each) < 0 for each in counts.values()):
        raise damaged("tries")
    return {deck: Tries(*each) for deck, each in counts.items()}
