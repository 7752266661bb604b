from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tools import messages
from tools.files import BuildError

CARDS = ("{name} has {count} card", "{name} has {count} cards")


@pytest.mark.slow
def test_every_catalogue_is_complete_and_current():
    """Mend a failure with `python3 run.py messages`, and by translating what it leaves."""
    source = messages.template()
    assert source.get("Try again") and source.get("Pick-A-Part")
    faults = [
        f"{code}: {fault}"
        for code, catalogue in messages.catalogues().items()
        for fault in messages.faults(catalogue, source)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("english", "german", "flags", "fault"),
    [
        ("Hello {name}", "Hallo {name}", (), None),
        ("Hello {name}", "", (), "missing"),
        ("Hello {name}", "Hallo {name}", ("fuzzy",), "fuzzy"),
        ("Hello {name}", "Hallo {Name}", (), "placeholders"),
        ("Hello {name}", "Hallo", (), "placeholders"),
        ("Hello {name}", "Hallo {name} }", (), "placeholders"),
        (CARDS, ("{name} hat eine Karte", "{name} hat {count} Karten"), (), None),
        (CARDS, ("Eine Karte", "{name} hat {count} Karten"), (), "placeholders"),
        (CARDS, ("{name} hat eine Karte", ""), (), "missing"),
    ],
)
def test_a_faulty_translation_is_found(english, german, flags, fault):
    source, catalogue = Catalog(), Catalog("de")
    source.add(english)
    catalogue.add(english, german, flags=flags)
    found = [text.split()[0].strip(":") for text in messages.faults(catalogue, source)]
    assert found == ([fault] if fault else [])


def test_a_message_the_code_no_longer_has_is_stale():
    catalogue = Catalog("de")
    catalogue.add("Gone", "Weg")
    assert list(messages.faults(catalogue, Catalog())) == ["stale: 'Gone'"]


def test_a_new_language_needs_no_code_and_updating_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "LOCALES", tmp_path)
    messages.update("he")
    first = (tmp_path / "he.po").read_text("utf-8")
    messages.update()
    assert (tmp_path / "he.po").read_text("utf-8") == first
    assert "FULL NAME" not in first
    assert messages.languages() == [("en", "English", "ltr"), ("he", "עברית", "rtl")]
    with pytest.raises(BuildError, match="'klingon' is not a language code"):
        messages.update("klingon")


def test_a_missing_or_faulty_translation_falls_back_to_english(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "LOCALES", tmp_path)
    catalogue = Catalog("pl")
    catalogue.add("Yes", "Tak")
    catalogue.add("No", "")
    catalogue.add("Maybe", "Nigdy", flags=["fuzzy"])
    catalogue.add("Hello {name}", "Cześć {imię}")
    catalogue.add(("a card", "cards"), ("karta", "karty", "kart"))
    catalogue.add(("a part", "parts"), ("część", "", ""))
    with (tmp_path / "pl.po").open("wb") as file:
        write_po(file, catalogue)
    polish = GNUTranslations(BytesIO(messages.compiled()["vendor/locales/pl.mo"]))
    said = [polish.gettext(each) for each in ("Yes", "No", "Maybe", "Hello {name}")]
    assert said == ["Tak", "No", "Maybe", "Hello {name}"]
    assert [polish.ngettext("a card", "cards", n) for n in (1, 3, 12)] == ["karta", "karty", "kart"]
    assert polish.ngettext("a part", "parts", 3) == "parts"
