"""The module that index.html runs."""

from app.wiring import App


async def start() -> None:
    await App().start()
