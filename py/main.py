"""Joins the games to the page."""

from importlib import import_module

from app.wiring import App
from games import GAMES
from toys.playroom.ui.toy import Playroom


async def start() -> None:
    kits = (import_module(f"games.{name.replace('-', '_')}.kit").KIT for name in GAMES)
    await App(kits, toys=[Playroom]).start()
