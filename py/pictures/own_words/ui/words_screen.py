"""What the list of words and the recorder share."""

from engine.lines import Line
from pictures.own_words.ui.keeper import Keeper
from pictures.own_words.vocabulary import Entry, vocabulary
from pictures.towers.ui.library import ThingLibrary
from storage.own_words import OwnWord
from ui.screen import Navigator, Screen


class WordsScreen(Screen):
    """The base of a screen about the words of one language."""

    is_behind_gate = True

    def __init__(self, navigator: Navigator, code: str) -> None:
        super().__init__(navigator)
        self.code = code
        self.entries: list[Entry] = []

    async def load(self) -> None:
        library, languages = self.ui.shared(ThingLibrary), self.ui.languages
        await self.ui.shared(Keeper).settled()
        await library.load()
        await languages.load(self.code)
        self.entries = vocabulary(library.things.values(), library.name)
        own = languages.own.languages.get(self.code)
        self.language_name = own.name if own else languages.name_of(self.code)

    def own(self, name: Line) -> OwnWord:
        return self.ui.languages.own.word(self.code, name.key)

    def prompt(self, entry: Entry) -> str:
        """Return the app's word in this language, if it has one and it is not the one in use."""
        languages = self.ui.languages
        return "" if self.code == languages.code else languages.shipped_word(self.code, entry.name)
