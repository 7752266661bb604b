"""The playroom as the page sees it. Its screens are imported when first opened."""

from games.make_a_monster import GAME as MONSTER_GAME
from games.make_a_monster.kit import MonsterKit
from ui.kit import Toy
from ui.screen import Navigator, Opener, Screen


class Playroom(Toy):
    @property
    def monster_kit(self) -> MonsterKit:
        kit = self.kits[MONSTER_GAME.id]
        assert isinstance(kit, MonsterKit)
        return kit

    def bedroom(self) -> Opener:
        def opener(navigator: Navigator) -> Screen:
            from playroom.ui.bedroom import BedroomScreen

            return BedroomScreen(navigator, self.monster_kit.residents())

        return opener
