"""What the results of a round of Wordz say, on a player's screen and on the big one."""

from lanwords.games.wordz.awards import awards
from lanwords.games.wordz.model import Options, View, Word
from lanwords.games.wordz.scoring import most_finders
from lanwords.present.naming import capitals, names
from lanwords.present.table import outcome
from lanwords.present.table.sides import Side, sides
from lanwords.present.text import Text, dotted, joined
from lanwords.present.wordz.reasons import RoundResult, WordNote, WordStory
from lanwords.present.wordz.reveal import Reveal, key
from lanwords.present.wordz.turn import WordMark
from lanwords.table.view import TableView
from lanwords.words.definitions import Sense

AWARDS = {
    "both": RoundResult.AWARD_LONGEST_AND_UNSEEN,
    "longest": RoundResult.AWARD_LONGEST,
    "unseen": RoundResult.AWARD_UNSEEN,
}
QUESTIONS = {
    "unknown": RoundResult.NON_WORDS_FIRST,
    "rushed": RoundResult.SMALL_WORDS_FIRST,
    "told": RoundResult.WILL_IT_COUNT,
    "last": RoundResult.THE_LAST_WORD,
    "deciding": RoundResult.IT_ALL_HANGS_ON_THIS,
}
PARTS_OF_SPEECH = {
    "noun": WordStory.PART_NOUN,
    "verb": WordStory.PART_VERB,
    "adjective": WordStory.PART_ADJECTIVE,
    "adverb": WordStory.PART_ADVERB,
}


def question(reveal: Reveal) -> Text:
    """The headline while the reveal runs."""
    if reveal.takes_non_words:
        return RoundResult.NON_WORDS_FIRST()
    return QUESTIONS[reveal.current.kind]() if reveal.current else RoundResult.WHICH_WORDS_COUNT()


def struck_so_far(reveal: Reveal) -> Text:
    """The long shared words by name, and the number of the others."""
    struck = reveal.struck()
    fallen = [step for step in reveal.steps if key(step.word) in struck and step.kind != "unknown"]
    told = joined(", ", *(capitals(step.word.spelling) for step in reversed(fallen) if step.kind != "rushed"))
    if short := sum(step.kind == "rushed" for step in fallen):
        told = RoundResult.AND_SHORT_ONES(words=told, n=short) if told else RoundResult.SHORT_ONES(n=short)
    return told and RoundResult.STRUCK_SO_FAR(words=told)


def crowd_rule(options: Options, players: int) -> Text:
    """Empty while a word counts only for its one finder."""
    most = most_finders(options, options.teams or players)
    return RoundResult.CROWD_RULE(n=most) if most > 1 else ""


def verdict(view: TableView) -> Text:
    """Who has won the round, or what its only player has scored."""
    if len(view.game_view.counts) != 1:
        return outcome.winners(view)
    player = view.player(view.winners[0])
    if player.id == view.me:
        return RoundResult.YOU_SCORED(n=player.score)
    return RoundResult.PLAYER_SCORED(name=player.name, n=player.score)


def headlines(view: TableView, with_place: bool = True, is_narrow: bool = False) -> tuple[Text, Text]:
    """The verdict, with my place unless it is the first. At the end of a match, its winner goes above that."""
    place, players = my_place(view) if with_place else 1, len(sides(view, view.game_view.counts))
    if match := outcome.match_winners(view):
        mine = RoundResult.MY_PLACE_IN_ROUND(place=place, players=players)
        return match, dotted(outcome.last_round(view), mine if place > 1 else "")
    placed = RoundResult.MY_PLACE(place=place, players=players) if place > 1 else ""
    return (verdict(view), placed) if is_narrow else (dotted(verdict(view), placed), "")


def words_of(game: View, side: Side) -> list[Word]:
    """The best first. Of a team's, each once."""
    once = {key(word): word for word in game.words if word.player in side.members}
    return sorted(once.values(), key=lambda word: (-word.points, word.word))


def my_place(view: TableView) -> int:
    """Among the round's sides. 1 for somebody who has not played it."""
    scores = {side.id: view.player(side.members[0]).score for side in sides(view, view.game_view.counts)}
    mine = view.player(view.me).score if view.me in view.game_view.counts else float("inf")
    return 1 + sum(score > mine for score in scores.values())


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
    finders = [one.player for one in view.game_view.words if one.word == word.word]
    named = names([view.player(player).name for player in sorted(finders, key=lambda player: player != view.me)])
    if word.status == "shared":
        return WordStory.SEVERAL_FOUND_IT(names=named)
    if view.game_view.teams:
        return WordStory.ONE_TEAM_FOUND_IT(names=named, n=word.points)
    if len(finders) > 1:
        return WordStory.FEW_FOUND_IT(names=named, n=word.points)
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
