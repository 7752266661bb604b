"""Class lists, as teachers paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.seats import LONGEST_NAME
from family.children.class_list.draft import Draft
from family.children.class_list.names import Order
from family.children.class_list.reading import EVERY_CELL
from family.children.class_list.words import MESSAGES, Words
from tools import messages

TRANSLATIONS = messages.translations(list(MESSAGES))
WORDS = Words(lambda message: [each.get(message, message) for each in TRANSLATIONS.values()])


def pasted(text, already_here=()):
    draft = Draft(WORDS, already_here)
    draft.paste(text.replace("⇥", "\t").replace(" / ", "\r\n"))
    return draft


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Student name⇥Gender / Nora Quill⇥Female", "Nora"),
        ("Name⇥Allergies / Nora⇥Peanuts", "Nora"),
        ("ID⇥First name⇥Last name / S1001⇥Nora⇥Quill", "Nora"),
        ("Last name⇥First name / Quill⇥Nora", "Nora"),
        ("1041,Nora,Quill,2021-03-04 / 1042,Tam,Reed,2021-07-19", "Nora|Tam"),
        ("Prénom;Nom / Nora;Quill", "Nora"),
        ("Nachname;Vorname / Quill;Nora", "Nora"),
        ("Nora⇥B / Nora⇥K", "Nora B|Nora K"),
        ("Nora Quill / Nora Quinn / Tam Reed", "Nora Quil|Nora Quin|Tam"),
        ('"Quill, Nora" <n@example.org>, "Reed, Tam" <t@example.org>', "Nora|Tam"),
        ("Robins 2026-27 / Nora / Tam / Total: 2", "Nora|Tam"),
        ("王小明、李华、张伟", "王小明|李华|张伟"),
        ("● Nora / ● Tam", "Nora|Tam"),
        ("QUILL Nora / DE LA CRUZ Tam", "Nora|Tam"),
        (
            "Hi, here they are: / Nora, Tam, Ivo, Lu, Kit and Pia / Thanks, / Jo",
            "Nora|Tam|Ivo|Lu|Kit|Pia",
        ),
        ("\ufeffMia\u00a0Lee  /  /   Tom  O’Neil / Zoe\u0308\u200b", "Mia|Tom|Zoë"),
        (
            "No.⇥First name⇥Last name / 1⇥Mia⇥Lee⇥2022-03-01 / 2⇥Tom⇥O’Neil / 3⇥Zoë⇥⇥F",
            "Mia|Tom|Zoë",
        ),
        ('Name;Email / "Mia Lee";mia@example.org / Tom O’Neil; / Zoë', "Mia|Tom|Zoë"),
        (
            "Hi all, / Here is the class: / > 1. Mia Lee / > 2) Tom O’Neil / • Zoë / Thanks!",
            "Mia|Tom|Zoë",
        ),
        ("Mia Lee <mia@example.org>, Tom O’Neil <tom@example.org>, Zoë", "Mia|Tom|Zoë"),
        ("Mia Lee; Tom O’Neil; Zoë;", "Mia|Tom|Zoë"),
        ("नाम / नीमा शर्मा / आयुष वर्मा", "नीमा|आयुष"),
        ("ФИО / Иванова Мария Петровна / Петров Иван Ильич", "Мария|Иван"),
        ("氏名 / 山田 花子 / 佐藤 太郎", "花子|太郎"),
        ("Ani, Eko, Budi dan Citra", "Ani|Eko|Budi|Citra"),
    ],
)
def test_each_child_gets_their_first_name(text, names):
    assert pasted(text).names == names.split("|")


def test_rows_of_names_get_a_question():
    draft = pasted("Nora; Tam; Ivo; Lu / Kit; Pia; Oz; Bea")
    assert (draft.column, draft.names) == (None, [])
    draft.choose_column(EVERY_CELL)
    assert len(draft.names) == 8


def test_the_teacher_can_choose_another_column_or_order_and_correct_a_name():
    draft = pasted("1⇥Quill⇥Nora / 2⇥Reed⇥Tam")
    draft.choose_column(2)
    assert draft.names == ["Nora", "Tam"]
    draft.paste("Quill Nora\nReed Tam")
    draft.choose_order(Order.LAST_WORD)
    draft.candidates[1].name = "Tammy"
    draft.paste("Quill Nora\nReed Tam\nOak Ivo")
    assert draft.names == ["Nora", "Tammy", "Ivo"]


def test_a_repeated_name_is_shown_but_not_ticked():
    draft = pasted("mia / Tom / Tom", already_here=["Mia"])
    assert [each.is_ticked for each in draft.candidates] == [False, True, False]


@pytest.mark.parametrize("text", ["x" * 200_000, "Mia\n" * 2000, "Mia," * 2000])
def test_far_more_than_a_class_is_refused(text):
    assert "too much" in pasted(text).problem


@given(st.lists(st.sampled_from([*',;\t\n" <>@()、1&', "Name", "and", "Mia", "LEE", "x" * 50])))
def test_any_text_gives_names_that_can_be_stored(pieces):
    draft = pasted("".join(pieces))
    for column in (EVERY_CELL, *range(draft.list.width)):
        draft.choose_column(column)
        assert all(0 < len(name) <= LONGEST_NAME for name in draft.names)


def test_a_list_comes_back_with_its_answers_and_corrections():
    draft = pasted("Nora; Tam / Kit; Pia")
    draft.choose_column(EVERY_CELL)
    draft.candidates[0].name, draft.candidates[1].is_ticked = "Norah", False
    (again := pasted("")).redo(draft.note())
    assert again.names == ["Norah", "Kit", "Pia"]
