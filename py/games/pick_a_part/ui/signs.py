"""The pictures on the two buttons of the printed rules."""

from pictures.cards import PARTS
from pictures.ui.picture import back
from ui.page import art
from ui.page.dom import el, icon
from ui.page.element import Element


def collect_picture() -> Element:
    found = el("span.found", *(el("span", icon("check")) for _part in range(PARTS)), back("large"))
    return el("span.sign.claim", art.image("noto/raised-hand"), found)


def turn_back_picture() -> Element:
    return el("span.sign", back("large"), icon("arrow-counter-clockwise"))
