"""What Find it asks."""

from engine.lines import S_, Line, joined, line
from ui.device.languages import Languages

# Translators: any name follows, with its article, in the singular or the plural: "the wheel", "the
# leaves". Choose words that suit them all as they are, such as "Now find this:".
FIND = S_("Now find this:")
# Translators: only English uses these two, before the name of a thing.
WHERE_IS, WHERE_ARE = S_("Where is"), S_("Where are")


def question(name: Line, languages: Languages) -> list[Line]:
    """Return the lines that ask for a part.

    A scene's part is asked for again in a second language that has the question. Any other name,
    and one that the family has its own word for, stands alone after the question.
    """
    second = languages.second
    versions = name, name._replace(language=second)
    is_own = any(languages.own_word(each).is_given for each in versions)
    if not name.word or is_own or second not in ("", *languages.translated):
        return [line(FIND), name]
    lines = [_asked(name.text, languages.code, line(FIND).text)]
    if second:
        again = _asked(languages.in_second(name.word), second, languages.in_second(FIND))
        lines.append(again._replace(language=second))
    return lines


def _asked(name: str, language: str, find: str) -> Line:
    """Make one question.

    Outside English it is two clips, since a clip for each question would double the voice packs.
    """
    if language != "en":
        return joined(f"{find} {name}", find, name)
    where = WHERE_ARE if _is_plural(name) else WHERE_IS
    return joined(f"{where} {name}?", where, name)


def _is_plural(name: str) -> bool:
    return name.endswith("s") and not name.endswith(("ss", "us"))
