"""Settings open in a release that has more keys, and in one that has fewer."""

import json
from dataclasses import replace

from engine.records import dump
from games import GAMES
from storage.settings import Settings, read_settings
from tests.samples import SAMPLES

SAMPLE = SAMPLES / "settings-v1.json"


def test_a_missing_key_takes_its_default():
    assert read_settings({"version": 1}, GAMES) == Settings()
    assert read_settings({"version": 1, "muted": True}, GAMES) == Settings(muted=True)


def test_unknown_keys_games_and_options_outlast_a_change():
    record = json.loads(SAMPLE.read_text("utf-8"))
    record |= {"weather": {"degrees": 20}, "unknown": 1, "playing": "snap"}
    record["setups"]["snap"] = {"seats": [], "options": {"speed": 3}}
    record["setups"]["pick-a-part"]["options"]["glitter"] = True

    settings = read_settings(record, GAMES)
    setup = settings.setups["pick-a-part"]
    assert list(settings.setups) == ["pick-a-part"] and "glitter" not in setup.options
    changed = replace(
        settings, pace="quick", setups={"pick-a-part": setup.with_options(pictures=5)}
    )

    stored = json.loads(dump(changed.record()))
    options = stored["setups"]["pick-a-part"]["options"]
    assert (stored["pace"], options["pictures"], options["glitter"]) == ("quick", 5, True)
    assert (stored["weather"], stored["unknown"], stored["playing"]) == ({"degrees": 20}, 1, "snap")
    assert stored["setups"]["snap"] == record["setups"]["snap"]
