"""What the results of a round of Wordz say, on a player's screen and on the big one."""

from lanwords.games.wordz.awards import awards
from lanwords.games.wordz.model import View, Word
from lanwords.present.naming import capitals, names
from lanwords.present.table import outcome
from lanwords.present.text import Text, dotted, joined
from lanwords.present.wordz.reasons import RoundResult, WordNote, WordStory
from lanwords.present.wordz.reveal import Reveal
from lanwords.present.wordz.turn import WordMark
from lanwords.table.view import TableView
from lanwords.words.definitions import Sense

AWARDS = {
    "both": RoundResult.AWARD_LONGEST_AND_UNSEEN,
    "longest": RoundResult.AWARD_LONGEST,
    "unseen": RoundResult.AWARD_UNSEEN,
}
PARTS_OF_SPEECH = {
    "noun": WordStory.PART_NOUN,
    "verb": WordStory.PART_VERB,
    "adjective": WordStory.PART_ADJECTIVE,
    "adverb": WordStory.PART_ADVERB,
}


def question(reveal: Reveal) -> Text:
    """The headline while the reveal runs."""
    return RoundResult.SMALL_WORDS_FIRST() if reveal.hurried else RoundResult.WHICH_WORDS_COUNT()


def verdict(view: TableView) -> Text:
    """Who has won the round, or what its only player has scored."""
    if len(view.game_view.counts) != 1:
        return outcome.winners(view)
    player = view.player(view.winners[0])
    if player.id == view.me:
        return RoundResult.YOU_SCORED(n=player.score)
    return RoundResult.PLAYER_SCORED(name=player.name, n=player.score)


def headlines(view: TableView, place: int, is_narrow: bool = False) -> tuple[Text, Text]:
    """The verdict, with my place unless it is the first. At the end of a match, its winner goes above that."""
    players = len(view.game_view.counts)
    if match := outcome.match_winners(view):
        mine = RoundResult.MY_PLACE_IN_ROUND(place=place, players=players)
        return match, dotted(outcome.last_round(view), mine if place > 1 else "")
    my_place = RoundResult.MY_PLACE(place=place, players=players) if place > 1 else ""
    return (verdict(view), my_place) if is_narrow else (dotted(verdict(view), my_place), "")


def award_lines(view: TableView) -> Text:
    lines = []
    for award in awards(view.game_view):
        players = names([view.player(player).name for player in award.players])
        line = AWARDS[award.kind](word=capitals(award.word.spelling), names=players)
        equals = 0 if award.kind == "unseen" else _others_as_long(view.game_view, award.word)
        lines.append(joined(" ", line, RoundResult.MORE_AS_LONG(n=equals) if equals else ""))
    return joined("\n", *lines)


def best_word(view: TableView) -> Word | None:
    """The one that the last of the `award_lines` names."""
    return next((award.word for award in reversed(awards(view.game_view))), None)


def missed_mark(word: Word) -> WordMark:
    spoken = WordNote.MISSED_SPOKEN(n=word.points)
    if word.common:
        return WordMark(f"+{word.points}", "plain", spoken)
    return WordMark(WordNote.RARE_MARK(n=word.points), "muted", spoken)


def struck_mark(word: Word) -> WordMark:
    """For a player's word, once the reveal has passed it."""
    if word.status == "unknown":
        return WordMark(WordNote.NO_WORD_MARK(), "bad", WordNote.NO_WORD_SPOKEN())
    if word.status == "shared":
        return WordMark(WordNote.SHARED_MARK(), "muted", WordNote.SHARED_SPOKEN())
    return WordMark(f"+{word.points}", "good", WordNote.POINTS_SPOKEN(n=word.points))


def story(view: TableView, word: Word) -> Text:
    """Who found a word, and what came of it."""
    if word.player is None:
        return (WordStory.NOBODY_FOUND_IT if word.common else WordStory.RARE_AND_MISSED)(n=word.points)
    if word.status == "unknown":
        return WordStory.ONLY_YOU_SEE_IT()
    if word.status == "shared":
        finders = [one.player for one in view.game_view.words if one.word == word.word]
        me_first = sorted(finders, key=lambda player: player != view.me)
        return WordStory.SEVERAL_FOUND_IT(names=names([view.player(player).name for player in me_first]))
    if word.player == view.me:
        return WordStory.YOU_ALONE_FOUND_IT(n=word.points)
    return WordStory.ONE_PLAYER_FOUND_IT(name=view.player(word.player).name, n=word.points)


def meaning(word: Word, senses: tuple[Sense, ...]) -> Text:
    """A line for each sense. An inflected form names the word that it comes from."""
    lines = []
    for sense in senses:
        lemma = "" if sense.lemma in (word.spelling, word.spelling.lower()) else sense.lemma
        part = PARTS_OF_SPEECH[sense.part]() if sense.part in PARTS_OF_SPEECH else ""
        lines.append(joined(": ", joined(", ", lemma, part), sense.gloss))
    return joined("\n", *lines)


def _others_as_long(game: View, longest: Word) -> int:
    real = (word for word in game.words if word.status != "unknown" and word.points == longest.points)
    return len({word.word for word in real}) - 1
