"""The monsters that a child is building, which are stored at every change."""

from dataclasses import dataclass, field

from engine.options import BadSetup
from engine.records import Record, check_version, damaged, get, get_list
from monsters.album import Album
from toys.workshop.postcards import KEY, Draft, read_postcard

VERSION = 1


@dataclass
class Workbench:
    drafts: list[Draft] = field(default_factory=list)
    """The last is being worked on. The others were half built when a postcard came."""

    def take_up(self, album: Album, postcard: Draft | None = None) -> Draft:
        """Return the monster to work on: a postcard, or else the latest that is unfinished."""
        unfinished = [draft for draft in self.drafts if draft.colours and not draft.kept_as]
        if postcard:
            self.drafts = [*(draft for draft in unfinished if draft != postcard), postcard]
        else:
            self.drafts = unfinished or self.drafts[-1:] or [Draft()]
        draft = self.drafts[-1]
        if kept := album.monsters.get(draft.kept_as):  # It may have been coloured since.
            draft.paint = kept.paint
        return draft

    def record(self) -> Record:
        drafts = [
            {KEY: ",".join(draft.parts), "paint": draft.paint, "kept_as": draft.kept_as}
            for draft in self.drafts
        ]
        return {"version": VERSION, "drafts": drafts}


def read_workbench(record: Record) -> Workbench:
    check_version(record, VERSION)
    return Workbench([_read_draft(entry) for entry in get_list(record, "drafts", dict)])


def _read_draft(record: Record) -> Draft:
    try:
        draft = read_postcard({name: get(record, name, str) for name in (KEY, "paint")})
    except BadSetup:
        raise damaged("drafts") from None
    draft.kept_as = get(record, "kept_as", str)
    return draft
