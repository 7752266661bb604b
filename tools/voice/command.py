"""`python3 run.py voice`: brings the packs into step with the spoken messages."""

from argparse import Namespace
from pathlib import Path

from faster_whisper import decode_audio
from tqdm import tqdm

from tools.files import BuildError
from tools.voice import audio, casting, packs, recordings, script
from tools.voice.packs import RECORDING, Clip
from tools.voice.studio import TAKES, Studio


def run(arguments: Namespace) -> int:
    if (arguments.list or arguments.recordings) and not arguments.LANG:
        raise BuildError("Say which language, as in: python3 run.py voice en --list")
    if arguments.list:
        for text in script.texts(arguments.LANG):
            print(f"{recordings.file_name(text)}\t{text}")
        return 0
    languages = [arguments.LANG] if arguments.LANG else packs.languages()
    are_fit = [_update(language, arguments) for language in languages]
    return 0 if all(are_fit) else 1


def _update(language: str, arguments: Namespace) -> bool:
    """Bring one language's pack up to date, and return whether it is fit to ship."""
    texts, path = script.texts(language), packs.path_of(language)
    clips = {text: clip for text, clip in packs.load(path).items() if text in texts}
    if arguments.recordings:
        found = recordings.find(arguments.recordings, texts)
        clips |= {text: _recorded(file) for text, file in found.items()}
    if cast := casting.read().get(language):
        studio = Studio(language, cast, arguments.kokoro, arguments.whisper)
        clips = {
            text: studio.judged(text, clip)
            for text, clip in clips.items()
            if clip.source in (RECORDING, cast.source(text))
        }
        _make_missing(studio, texts, clips, path)
    elif not clips:
        raise BuildError(f"voices/voices.toml has no voice for {language}. Try --recordings DIR.")
    packs.save(path, clips)
    return _report(language, clips)


def _make_missing(studio: Studio, texts: list[str], clips: dict[str, Clip], path: Path) -> None:
    """Make the clips that a pack lacks.

    A misheard clip gets further takes. If none is heard rightly, the first one stays.
    """
    for number in range(len(TAKES)):
        wanted = [
            text
            for text in texts
            if text not in clips
            or (clips[text].misheard_as is not None and clips[text].takes == number)
        ]
        for text in tqdm(
            wanted, f"{path.stem}, take {number + 1}", unit="clip", disable=not wanted
        ):
            clip = studio.make(text, number)
            if clip.misheard_as is not None and text in clips:
                clip = clips[text]._replace(takes=clip.takes)
            clips[text] = clip
            packs.save(path, clips)  # A run that is stopped goes on from here.


def _recorded(file: Path) -> Clip:
    try:
        return Clip(audio.clip(decode_audio(str(file), audio.RATE)), RECORDING)
    except (ValueError, IndexError) as error:
        raise BuildError(f"{file} is not a recording that can be used: {error}") from None


def _report(language: str, clips: dict[str, Clip]) -> bool:
    misheard = packs.misheard(clips)
    for text, heard in misheard.items():
        print(f"  {text!r} was heard as {heard!r}")
    size = packs.path_of(language).stat().st_size
    print(f"{language}: {len(clips)} clips, {size / 1e6:.1f} MB, {len(misheard)} misheard")
    faults = list(packs.faults(language, script.texts(language)))
    for fault in faults:
        print(f"  Not fit to ship: {fault}")
    return not faults
