"""What a player is told and asked about the table's house list."""

from collections.abc import Iterable

from lanwords.games.wordz.house import Motion, Notes, Vote
from lanwords.games.wordz.model import Word
from lanwords.present.buttons import ButtonState
from lanwords.present.naming import name_of
from lanwords.present.text import Text, joined
from lanwords.present.wordz.reasons import HouseList
from lanwords.table.actions import Action, Amend
from lanwords.table.view import TableView


def vote(language: str, word: str, counts: bool, agree: bool = True) -> Amend:
    """Asks the table about a word, or answers somebody who has asked."""
    return Amend("wordz", Vote(language, word, counts, agree))


def dispute_button(view: TableView, word: Word | None) -> ButtonState:
    """Asks the table to count a word of the results that was refused, or to strike any other."""
    notes, language = view.notes, view.game_view.options.language
    if word is None or "*" in word.word or not isinstance(notes, Notes) or view.league:
        return ButtonState("", (), shown=False)
    counts = word.status == "unknown"
    if notes.lists.get(language, {}).get(word.word) == counts:
        return ButtonState(HouseList.FROM_NEXT_ROUND(), (), enabled=False)
    if f"{language} {word.word}" in notes.motions:
        return ButtonState(HouseList.OTHERS_ARE_VOTING(), (), enabled=False)
    caption = HouseList.ASK_TO_COUNT() if counts else HouseList.ASK_TO_STRIKE()
    return ButtonState(caption, (vote(language, word.word, counts),))


def unanswered(notes: Notes, me: str, pending: Iterable[Action]) -> Motion | None:
    """The first motion on which I have not voted."""
    voted = {one.request.word for one in pending if isinstance(one, Amend) and isinstance(one.request, Vote)}
    return next((one for one in notes.motions.values() if me not in one.votes and one.word not in voted), None)


def question(view: TableView, motion: Motion) -> Text:
    asks = HouseList.SHALL_IT_COUNT if motion.counts else HouseList.SHALL_IT_BE_STRUCK
    return asks(name=name_of(view, motion.by), word=motion.shown)


def decisions(old: Notes, new: Notes) -> list[Text]:
    """A sentence for each motion that has been decided in between."""
    told: list[Text] = []
    for motion in (motion for key, motion in old.motions.items() if key not in new.motions):
        before, after = (notes.lists.get(motion.language, {}).get(motion.word) for notes in (old, new))
        change = HouseList.VOTED_TO_COUNT if motion.counts else HouseList.VOTED_TO_STRIKE
        told.append((change if before != after else HouseList.VOTED_DOWN)(word=motion.shown))
    return told


def listing(notes: Notes, language: str) -> Text:
    """The whole list, and the open motions. The caller masks it."""
    listed = notes.lists.get(language, {})
    parts = {
        HouseList.THESE_COUNT: sorted(word for word in listed if listed[word]),
        HouseList.THESE_ARE_STRUCK: sorted(word for word in listed if not listed[word]),
        HouseList.THESE_ARE_OPEN: [one.shown for one in notes.motions.values() if one.language == language],
    }
    lines = (heading(words=", ".join(words)) for heading, words in parts.items() if words)
    return joined("\n\n", *lines) or HouseList.HOUSE_LIST_IS_EMPTY()
