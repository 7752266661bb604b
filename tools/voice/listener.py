"""Writes down what Whisper hears in a clip. It is told the language, and nothing else."""

import io
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel, decode_audio
from faster_whisper.tokenizer import Tokenizer
from huggingface_hub import snapshot_download

from tools.files import CACHE
from tools.voice import whisper

REVISIONS = {
    "whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
}
"""The quick model listens first, and the better one decides what the first gets wrong."""
RATE = 16_000
FRAMES_PER_SECOND = 100
TOKENS_PER_SECOND = 12
"""A limit above what anyone says, which ends the loops that Whisper can fall into."""
WINDOW = 30
"""The seconds that Whisper was trained to listen for."""
HASTY_SILENCE = 5
"""A hasty listener waits only this long after the clip. It is four times as quick, and worse."""


class Listener:
    """One Whisper model, listening in one language."""

    def __init__(self, model: str, language: str, folder: Path | None, threads: int) -> None:
        converted = CACHE / f"{model}-{REVISIONS[model]}"
        if not (converted / "tokenizer.json").exists():
            wanted = ["config.json", "tokenizer.json", "model.safetensors"]
            source = (
                folder / model
                if folder
                else snapshot_download(
                    f"openai/{model}", revision=REVISIONS[model], allow_patterns=wanted
                )
            )
            whisper.convert(Path(source), converted)
        self._whisper = WhisperModel(str(converted), compute_type="int8", cpu_threads=threads)
        code = language.partition("_")[0]
        self._tokenizer = Tokenizer(self._whisper.hf_tokenizer, True, "transcribe", code)

    def hear(self, clip: bytes, *, hastily: bool) -> str:
        speech = decode_audio(io.BytesIO(clip), RATE)
        seconds = min(WINDOW, len(speech) // RATE + 1 + HASTY_SILENCE) if hastily else WINDOW
        padded = np.pad(speech, (RATE // 4, seconds * RATE))
        features = self._whisper.feature_extractor(padded)[:, : seconds * FRAMES_PER_SECOND]
        prompt = [*self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        longest = 2 * TOKENS_PER_SECOND * (len(speech) // RATE + 2)  # half is set aside for prompts
        (result,) = self._whisper.model.generate(
            self._whisper.encode(features),
            [prompt],
            beam_size=1 if hastily else 5,
            max_length=min(448, longest),
        )
        return str(self._tokenizer.decode(result.sequences_ids[0])).strip()
