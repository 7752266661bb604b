"""Keeps the gettext catalogues in py/locales, and compiles them for the site."""

import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from html.parser import HTMLParser

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from tools.files import ROOT, BuildError, Files, read

LOCALES = ROOT / "py/locales"
PLACEHOLDER = re.compile(r"\{[^{}]*\}")
UNUSED_HEADERS = re.compile(
    rb'^"(Report-Msgid-Bugs-To|POT-Creation-Date|PO-Revision-Date|Generated-By|Language-Team'
    rb"|Last-Translator(?=: FULL NAME)):.*\n",
    re.MULTILINE,
)


class _PageText(HTMLParser):
    """Collects the text of `data-text` elements and the values of `data-label`."""

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[str] = []
        self._in_text = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        self._in_text = "data-text" in attributes
        if label := attributes.get("data-label"):
            self.messages.append(label)

    def handle_endtag(self, tag: str) -> None:
        self._in_text = False

    def handle_data(self, data: str) -> None:
        if self._in_text:
            self.messages.append(data)


def in_page() -> list[str]:
    parser = _PageText()
    parser.feed((ROOT / "index.html").read_text("utf-8"))
    return parser.messages


def template() -> Catalog:
    """Every message of the product, untranslated."""
    found = Catalog(project="Piece by Piece")
    for text in in_page():
        found.add(text, locations=[("index.html", 0)])
    for name, source in read("py/**/*.py").items():
        calls = extract(
            "python",
            io.BytesIO(source),
            keywords={**DEFAULT_KEYWORDS, "S_": None},
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        )
        for _line, message, comments, context in calls:
            found.add(message, locations=[(name, 0)], auto_comments=comments, context=context)
    return found


def update(new_language: str | None = None) -> None:
    """Brings every catalogue in step with the code, and starts one for a new language."""
    kept = catalogues()
    if new_language:
        locale = _locale(new_language)
        if str(locale) == "en":
            raise BuildError("English is the source language, and needs no catalogue.")
        header = f"# Piece by Piece in {locale.english_name}."
        kept.setdefault(
            str(locale),
            Catalog(
                locale, header_comment=header, project="Piece by Piece", version="1", fuzzy=False
            ),
        )
    source = template()
    LOCALES.mkdir(exist_ok=True)
    for code, catalogue in kept.items():
        catalogue.update(source)
        buffer = io.BytesIO()
        write_po(buffer, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
        (LOCALES / f"{code}.po").write_bytes(
            UNUSED_HEADERS.sub(b"", buffer.getvalue()).rstrip() + b"\n"
        )
        count = len(list(faults(catalogue, source)))
        print(f"py/locales/{code}.po: {count} of {len(source)} messages need work")


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """Yield a line for each message that is missing, stale, fuzzy or mismatched."""
    ours, wanted = ({(m.context, m.id): m for m in each if m.id} for each in (catalogue, source))
    yield from (f"stale: {ours[key].id!r}" for key in ours if key not in wanted)
    for key, original in wanted.items():
        message = ours.get(key)
        if message is None or not all(_forms(message.string)):
            yield f"missing: {original.id!r}"
        elif message.fuzzy:
            yield f"fuzzy: {original.id!r}"
        elif not _placeholders_match(message):
            yield f"placeholders differ: {original.id!r}"


def _forms(text: str | Iterable[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _placeholders_match(message: Message) -> bool:
    wanted = set(PLACEHOLDER.findall(" ".join(_forms(message.id))))
    forms = _forms(message.string)
    used = [set(PLACEHOLDER.findall(form)) for form in forms]
    stray_brace = any(re.search("[{}]", PLACEHOLDER.sub("", form)) for form in forms)
    # A plural form may spell its number out ("one card"), so it may lack one placeholder.
    return (
        not stray_brace
        and set().union(*used) == wanted
        and all(len(wanted - each) <= 1 for each in used)
    )


def catalogues() -> dict[str, Catalog]:
    found = read("*.po", under=LOCALES)
    return {name.removesuffix(".po"): _parse(name, content) for name, content in found.items()}


@cache
def _parse(name: str, content: bytes) -> Catalog:
    try:
        return read_po(io.BytesIO(content), _locale(name.removesuffix(".po")), abort_invalid=True)
    except PoFileError as error:
        raise BuildError(f"py/locales/{name}: {error}") from None


def _locale(code: str) -> Locale:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise BuildError(f"{code!r} is not a language code, such as it or pt_BR.") from None


def compiled() -> Files:
    files = {}
    for code, catalogue in catalogues().items():
        buffer = io.BytesIO()
        write_mo(buffer, _sound(catalogue))
        files[f"vendor/locales/{code}.mo"] = buffer.getvalue()
    return files


def _sound(catalogue: Catalog) -> Catalog:
    """Return a catalogue without the translations that would fail, so that English stands in."""
    sound = Catalog(catalogue.locale, fuzzy=False)
    sound.mime_headers = catalogue.mime_headers
    # Babel would date it today, and players would fetch it again with every release.
    sound.creation_date = sound.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    for message in catalogue:
        if message.id and all(_forms(message.string)) and _placeholders_match(message):
            sound[message.id] = message
    return sound


def translations(texts: list[str]) -> dict[str, dict[str, object]]:
    """Return the translations of these texts, by language."""
    return {
        code: {text: m.string for text in texts if (m := catalogue.get(text)) and not m.fuzzy}
        for code, catalogue in catalogues().items()
    }


def languages() -> list[tuple[str, str, str]]:
    """Each language's code, its name in itself, and its direction."""
    codes = "en", *catalogues()
    return [(code, names_of(code)[0], _locale(code).text_direction) for code in codes]


def names_of(code: str) -> tuple[str, str]:
    """Return a language's name in itself, and in English."""
    locale = _locale(code)
    name = locale.display_name or code
    # Georgian has capitals, but starts no word with one.
    return name if code == "ka" else name[0].upper() + name[1:], locale.english_name or name
