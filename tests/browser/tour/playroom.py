"""The playroom and the sticker album."""

from pictures.stickers import Prizes


def stops(tablet):
    stickers = ["nest/bird", "nest/nest", "nest/branch", "pond/frog", "tower_cap_cow_bus/2"]
    tablet.keep(Prizes(stickers, ["nap", "seaside", "night", "garden"]))
    tablet.go_home()
    tablet.press("armchair")
    yield "playroom", ".stocked"
    tablet.tap(".stocked")
    tablet.press("hand-grabbing")
    yield "a thing in the hand", ".held"
    tablet.tap("[data-thing^=monster] .grip", "button.blocks")
    tablet.page.locator("button.window").press("Enter")
    tablet.tap(".drawer:nth-child(3)")
    tablet.wait(2)
    yield "the playroom at night", ".night"
    tablet.tap(".stocked.scenery")
    yield "another backdrop", "button.sun"
    tablet.press("sticker")
    yield "the album", ".sticker.missing"
