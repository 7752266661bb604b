"""Win rates of the computers and of model children. See docs/developers/fair-play.md."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, median
from typing import Any

from engine.computer import LEVELS
from engine.game import Game
from games import GAMES
from tools.bench import challenge, family, growing, trail
from tools.bench.reference import (
    Player,
    colour_builder,
    computer,
    glow_guesser,
    perfect_memory,
    plain_player,
    play_out,
    random_player,
    share_of_win,
    turns_taken,
    two_cards,
)
from toys.trail.stops import STOPS

FIRST_SEED = 5_000_000_000
"""Tune on smaller seeds, so that these stay a fair test."""

PICK, MONSTER = GAMES["pick-a-part"], GAMES["make-a-monster"]
PLAYERS: dict[str, Player] = {
    **{level: computer(level) for level in LEVELS},
    "two cards": two_cards,
    "perfect memory": perfect_memory,
    "random": random_player,
    "plain": plain_player,
    "builder": colour_builder,
}
FAIR, TEAM = "40-60%", "70-85%"


def run() -> None:
    _first_games()
    _mixed_tables()
    _first_races()
    _settling()
    _the_trail()
    _pick_a_part()
    _make_a_monster()
    _challenge_lengths()
    _following_the_glow()


def _first_games(games: int = 2000) -> None:
    _heading("A first game, for a child who follows the glow", "Game", "Games", "Wins", "Target")
    for game in PICK, MONSTER:
        won = family.first_games_won(game, _seeds(games))
        _row(game.title, f"{games:,}", f"{won:.1%} ({_interval(won, games)})", "99%")


def _mixed_tables(games: int = 4000) -> None:
    title = "Little ones at a mixed table: a glow follower, four cards and a perfect memory"
    _heading(title, "Game", "Games", "Little", "Big", "Grown-up", "Target")
    for game, level, name in (PICK, 1, ", level 1"), (PICK, 2, ", above it"), (MONSTER, 1, ""):
        shares = family.shares(game, family.mixed_table(game, level), _seeds(games))
        _row(game.title + name, f"{games:,}", *map(_rate, shares), "20-45%")


def _first_races(games: int = 2000) -> None:
    title = "Little ones: a child who guesses among the glowing cards, in a first race"
    _heading(title, "Games", "Wins or ties", "Target", "Most misses running", "Target")
    matches = [growing.game_of(glow_guesser, growing.setup_at(1), seed) for seed in _seeds(games)]
    rate = _rate([growing.CHILD in match.winners for match in matches])
    _row(f"{games:,}", rate, "45-65%", str(max(map(growing.most_misses_running, matches))), "3")


def _settling(games: int = 3000) -> None:
    title = "Little ones: a child who remembers two cards, over game after game"
    _heading(title, "Level", "Games", "Wins outright", "Wins or ties", "Target")
    matches = list(growing.career(two_cards, _seeds(games)))
    usual = growing.usual_level(matches)
    groups = {
        f"{level}, the most played" if level == usual else str(level): [
            match for match in matches if match.options.level == level
        ]
        for level in sorted({match.options.level for match in matches})
    }
    for name, played in (groups | {"all": matches}).items():
        outright = _rate([match.winners == [growing.CHILD] for match in played])
        or_tied = _rate([growing.CHILD in match.winners for match in played])
        _row(name, f"{len(played):,}", outright, or_tied, "" if name.isdigit() else "50-75%")


def _the_trail(games: int = 400) -> None:
    columns = (f"{child}: wins, three stars, minutes" for child in trail.CHILDREN)
    _heading(f"The trail, in {games} games at each stop", "Stop", *columns)
    for number, stop in enumerate(STOPS, 1):
        outcomes = (trail.outcome_at(stop, child, _seeds(games)) for child in trail.CHILDREN)
        cells = (f"{wins:.0%}, {three:.1%}, {minutes:.1f}" for wins, three, minutes in outcomes)
        _row(f"{number} {stop.id}", *cells)


def _pick_a_part() -> None:
    _heading(PICK.title, "Players", "Options", "Games", "Wins (95% interval)", "Target")
    _versus(PICK, 2000, "54%", "hard", "perfect memory")
    _versus(PICK, 500, "over 50%", "hard", "medium")
    _versus(PICK, 200, "over 50%", "medium", "easy")
    for level in range(3):
        _versus(PICK, 1000, FAIR if level == 2 else "", "two cards", "perfect memory", help=level)
    for level in range(3):
        target = FAIR if level == 2 else ""
        little = {"pictures": 4, "auto_collect": 1}
        _versus(PICK, 1000, target, "two cards", "perfect memory", help=level, **little)
    _versus(PICK, 1000, "", "two cards", "perfect memory", help=2, pictures=3)
    _versus(PICK, 300, "", "two cards", "perfect memory", help=2, pictures=12)
    _versus(PICK, 300, "", "two cards", "perfect memory", help=2, pictures=12, shuffles=0)
    for players in 1, 2, 4:
        _together(PICK, 600, TEAM, ["two cards"] * players)
    _together(PICK, 1000, TEAM, ["two cards"] * 2, pictures=4, auto_collect=1)
    _together(PICK, 1000, TEAM, ["two cards"] * 2, pictures=3)
    _together(PICK, 300, TEAM, ["two cards"] * 3, pictures=9, shuffles=0)
    _together(PICK, 300, TEAM, ["two cards"] * 2, pictures=12)
    _together(PICK, 200, "", ["two cards", "medium"])


def _make_a_monster() -> None:
    _heading(MONSTER.title, "Players", "Options", "Games", "Wins (95% interval)", "Target")
    _versus(MONSTER, 16000, "55%", "hard", "plain")
    _versus(MONSTER, 3000, "65%", "hard", "plain", free_choice=1)
    _versus(MONSTER, 600, "80%", "hard", "builder", challenge=1)
    for upper, lower in ("hard", "medium"), ("medium", "easy"):
        _versus(MONSTER, 2000, "over 50%", upper, lower)
        _versus(MONSTER, 600, "over 50%", upper, lower, challenge=1)
    for level in range(3):
        _versus(MONSTER, 2000, FAIR if level == 2 else "", "random", "plain", help=level)
    _versus(MONSTER, 1000, "", "random", "plain", "plain", "plain", help=2)
    _versus(MONSTER, 1000, "", "random", "plain", help=2, free_choice=1)
    _versus(MONSTER, 400, "", "builder", "hard", help=2, challenge=1)
    for players in MONSTER.players:
        _together(MONSTER, 600, TEAM, ["random"] * players)
        _together(MONSTER, 400, TEAM, ["random"] * players, free_choice=1)
        _together(MONSTER, 250, TEAM, ["builder"] * players, challenge=1)
        _together(MONSTER, 250, TEAM, ["builder"] * players, challenge=1, free_choice=1)
    _together(MONSTER, 600, "", ["random", "easy"])
    _together(MONSTER, 250, "", ["builder", "easy"], challenge=1)


def _challenge_lengths(games: int = 100) -> None:
    title = f"Turns in a Challenge between computers: median (longest) of {games} games"
    _heading(title, "Level", *(f"{players} players" for players in MONSTER.players))
    for level in LEVELS:
        cells = []
        for players in MONSTER.players:
            turns = [
                turns_taken(play_out(MONSTER, [PLAYERS[level]] * players, seed, {"challenge": 1}))
                for seed in _seeds(games)
            ]
            cells.append(f"{median(turns):.0f} ({max(turns)})")
        _row(level, *cells)


def _following_the_glow(games: int = 200) -> None:
    _heading("A child who follows the glow in the Challenge", *challenge.COLUMNS)
    for cells in challenge.rows(_seeds(games)):
        _row(*cells)


def _versus(game: Game[Any, Any], games: int, target: str, *names: str, **options: int) -> None:
    """The win rate of the first player, who takes each seat in turn and alone gets any `help`."""
    shares = []
    for seed in _seeds(games):
        seat = seed % len(names)
        order = [(each - seat) % len(names) for each in range(len(names))]
        helps = [0 if who else options.get("help", 0) for who in order]
        players = [PLAYERS[names[who]] for who in order]
        shares.append(share_of_win(play_out(game, players, seed, {**options, "help": helps}), seat))
    _result(f"{names[0]} against {_team(names[1:])}", options, shares, target)


def _together(
    game: Game[Any, Any], games: int, target: str, names: list[str], **options: int
) -> None:
    wins = []
    for seed in _seeds(games):
        first = seed % len(names)
        team = [PLAYERS[name] for name in names[first:] + names[:first]]
        wins.append(bool(play_out(game, team, seed, {**options, "together": 1}).winners))
    _result(f"{_team(names)} together", options, wins, target)


def _seeds(games: int) -> range:
    return range(FIRST_SEED, FIRST_SEED + games)


def _team(names: Sequence[str]) -> str:
    alike = len(names) > 1 and len(set(names)) == 1
    return f"{len(names)} × {names[0]}" if alike else " and ".join(names)


def _result(who: str, options: Mapping[str, int], shares: Sequence[float], target: str) -> None:
    settings = " ".join(f"`{name}={value}`" for name, value in options.items())
    _row(who, settings, f"{len(shares):,}", _rate(shares), target)


def _rate(shares: Sequence[float]) -> str:
    return f"{fmean(shares):.1%} ({_interval(fmean(shares), len(shares))})"


def _interval(rate: float, games: int) -> str:
    """Wilson's 95% interval, which also holds near 0% and 100%."""
    pull = 1.96**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return f"{100 * (middle - margin):.1f}-{100 * (middle + margin):.1f}"


def _heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    _row(*columns)
    _row(*["---"] * len(columns))


def _row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
