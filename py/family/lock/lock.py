"""A set-up that a grown-up has fixed, so that children can only pick their face and play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.setup import Setup


@dataclass(frozen=True)
class Lock:
    hidden: tuple[str, ...] = ()
    """The ids of games and the names of toys that do not show."""
    setups: Mapping[str, Setup] = field(default_factory=dict)

    def fixing(self, game: str, setup: Setup) -> "Lock":
        """The seats are cleared of children, as whoever plays will take the first."""
        seats = tuple(replace(s, child="", name="") if s.child else s for s in setup.seats)
        return replace(self, setups={**self.setups, game: replace(setup, seats=seats)})

    def showing(self, name: str, is_shown: bool) -> "Lock":
        others = tuple(each for each in self.hidden if each != name)
        return replace(self, hidden=others if is_shown else (*others, name))
