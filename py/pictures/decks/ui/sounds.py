"""For grown-ups: the sound decks by sound and place, and the words of each to tick and untick."""

from collections.abc import Callable
from functools import cache, partial
from itertools import groupby

from engine.i18n import N_, _, ngettext
from pictures.decks.phones import Place
from pictures.decks.sound_decks import FEWEST_WORDS, SoundDeck, Unticked, deck_name, sound_decks
from pictures.towers.things import Thing
from pictures.towers.ui.library import ThingLibrary
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.screen import Navigator, Screen
from ui.services import Ui

# Translators: where in a word a sound comes.
PLACES: dict[Place | None, str] = {
    None: N_("Anywhere"),
    "start": N_("Start"),
    "middle": N_("Middle"),
    "end": N_("End"),
}


@cache
def _decks(library: ThingLibrary) -> dict[str, SoundDeck]:
    return sound_decks(library.things)


async def sound_shelf(
    ui: Ui, on_choose: Callable[[str], object], chosen: str = ""
) -> Element | None:
    """Make a row for each sound with a button for each place, but only where English is heard."""

    def button(deck: SoundDeck) -> Element:
        return ui.widgets.button(
            "choice",
            partial(on_choose, deck.id),
            _(PLACES[deck.place]),
            aria_label=f"{_(PLACES[deck.place])}: {deck_name(deck.id)}",
            aria_current=deck.id == chosen or None,
            data_deck=deck.id,
        )

    library = ui.shared(ThingLibrary)
    if "en" not in (ui.languages.code, ui.languages.second) or not await library.load():
        return None
    rows = []
    for sound, group in groupby(_decks(library).values(), key=lambda deck: deck.sound):
        decks = list(group)
        example = art.image(f"things/{decks[0].things[0].id}")
        letters = el("b", sound.replace("-", " "), lang="en")
        rows.append(el("li", example, letters, el("div.choices", *map(button, decks))))
    heading = el("h2", _("Speech sounds of English"))
    return el("section.deck-kind", heading, el("ul.sound-shelf", *rows))


class SoundWordsScreen(Screen):
    """The screen that lists one sound deck's words, each with a tick."""

    name = "sound-words"
    is_behind_gate = True

    def __init__(self, navigator: Navigator, deck: str) -> None:
        super().__init__(navigator)
        self._deck = _decks(self.ui.shared(ThingLibrary))[deck]
        self._problem = el("p.problem", role="alert")
        self._count = el("b", role="status")

    def contents(self) -> list[Element | None]:
        play = partial(self.navigator.play_deck, self._deck.id)
        words = map(self._word, sorted(self._deck.things, key=lambda thing: thing.word))
        tip = el("p", _("Untick the words that you do not want."), " ", self._count)
        self._show_count()
        return [
            self.header(deck_name(self._deck.id)),
            el("div.row", self.ui.widgets.pill("play", _("Play"), play, "main")),
            el("section.sheet", tip, el("div.word-ticks", *words)),
            self._problem,
        ]

    def _word(self, thing: Thing) -> Element:
        def toggle() -> None:
            unticked = self.ui.store.get(Unticked).toggled(self._deck.id, thing.id)
            if not self._deck.without(unticked.of(self._deck.id)).is_playable:
                problem = _("A game needs {count} words whose pictures do not look alike.")
                self._problem.textContent = problem.format(count=FEWEST_WORDS)
                return
            self._problem.textContent = ""
            self.ui.store.set(unticked)
            dom.set_attributes(button, aria_checked=thing.id not in unticked.of(self._deck.id))
            self._show_count()

        button = self.ui.widgets.button(
            "word-tick",
            toggle,
            art.image(f"things/{thing.id}"),
            el("span", thing.word, lang="en"),
            icon("check"),
            role="checkbox",
            aria_checked=thing.id not in self.ui.store.get(Unticked).of(self._deck.id),
        )
        return button

    def _show_count(self) -> None:
        count = len(self._deck.without(self.ui.store.get(Unticked).of(self._deck.id)).things)
        self._count.textContent = ngettext("{count} word", "{count} words", count).format(
            count=count
        )
