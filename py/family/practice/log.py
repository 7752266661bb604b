"""Notes what each child practises, unless a grown-up has switched that off."""

from family.practice.notes import Practice, Session
from storage.settings import Settings
from storage.store import Store


def note(store: Store, child: str, session: Session, game_id: str = "") -> None:
    """Add some play to a child's notes for today. A game with an id is added only once."""
    if not store.get(Settings).practice_off:
        store.set(store.get(Practice, child).with_session(store.today(), session, game_id), child)
