"""Says in a grown-up's words what some records hold, and what a file will do to them."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.i18n import _
from engine.records import Record
from engine.saves import Save
from storage.arrival import Difference
from storage.kinds import AnyKind
from storage.left_games import LeftGames


class Summary(NamedTuple):
    added: list[str]
    changed: list[str]
    staying: list[str]
    """What differs in the file, and stays as the device has it."""


def describe(kind: AnyKind, record: Record) -> str:
    """Say what a record holds, or nothing if it is not worth a mention."""
    return kind.describe(kind.read(record)) if kind.describe else _(kind.title)


def summarise(differences: Iterable[Difference], *, file_wins: bool) -> Summary:
    added, changed, staying = [], [], []
    for difference in differences:
        kind, here, result, yields = difference
        before, after = describe(kind, here) if here else "", describe(kind, result)
        # A saved game's title is only the game's name.
        label = before if kind.type in (Save, LeftGames) and before else _(kind.title)
        if not difference.is_change:
            pass
        elif not before:
            added.append(after)
        elif after and after != before:
            changed.append(_("{after} in place of {before}").format(after=after, before=before))
        else:
            changed.append(label)
        if yields and not file_wins:
            staying.append(label)
    return Summary(*(list(dict.fromkeys(filter(None, each))) for each in (added, changed, staying)))
