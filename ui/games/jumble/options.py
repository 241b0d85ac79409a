"""The table's options for Word Jumble, in the lobby."""

from lanwords.games.jumble.decks.deck_transfer import Label as DeckLabel
from lanwords.games.jumble.game import JUMBLE
from lanwords.games.jumble.model import GOAL, YOUNG_GOAL, Options
from lanwords.table.actions import SetOptions
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.screens import SceneScreen
from ui.games.jumble.decks.sheet import DeckSheet, all_title, deck_title, has_junior
from ui.style import theme
from ui.text.language import tr, trn
from ui.text.wording import dotted
from ui.widgets.buttons import Button, Choice, Switch
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column

GOALS = (3, 5, YOUNG_GOAL, 15, GOAL)


class OptionsPanel(SceneScreen):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._goal = Label("", 14, theme.MUTED)
        self.goal = Choice(
            {goal: str(goal) for goal in GOALS}, lambda goal: self._set(goal=goal), tr("Cards to win")
        )
        self.deck = Button("", lambda: session.sheet_wanted.emit(DeckSheet(session)), height=36, size=15)
        self.young = Switch(tr("For younger players"), lambda on: self._set(young=on))
        self.in_groups = Switch(tr("Five or more play in groups"), lambda on: self._set(four_seats=not on))
        self._about = Paragraph(size=14)
        self._lack = Paragraph(tr("There is no built-in deck in this language."), 14, theme.PINK)
        deck = Label(tr("Deck"), 14, theme.MUTED)
        super().__init__(
            self._goal,
            self.goal,
            deck,
            self._lack,
            self.deck,
            Column(self.in_groups, self.young, gap=0),
            self._about,
            gap=9,
        )

    def show_scene(self, scene: Scene) -> None:
        options, brought = self._session.options(), scene.view.notes
        if not isinstance(options, Options):
            return
        self._goal.say(trn("The first to {n} card wins", "The first to {n} cards wins", options.cards_to_win))
        self.goal.show_value(options.cards_to_win)
        self.young.choose(options.young)
        self.in_groups.choose(not options.four_seats)
        self.in_groups.setVisible(not scene.view.standings.tournament)
        self.setEnabled(scene.view.may_set_up)
        lacking = not options.own and not has_junior(self._session, options.language)
        about = tr("No clock, no penalty, and any of the four words.")
        self._about.say(f"{about} {tr('This language has no junior deck yet.')}" if lacking else about)
        self._about.setVisible(options.young)
        has_none = not options.own and not self._session.client.engine.content(JUMBLE).decks(options.language)
        self._lack.setVisible(has_none)
        if has_none:
            self.deck.say(tr("Bring your own deck…"))
        elif options.own:
            self._show_own(brought if isinstance(brought, DeckLabel) else None, options.cards_to_win)
        else:
            self.deck.say(deck_title(options.deck) if options.deck else all_title(self._session, options))

    def _show_own(self, deck: DeckLabel | None, goal: int) -> None:
        if deck is None:
            self.deck.say(tr("A deck is on its way…"))
            return
        self.deck.say(dotted(deck.name, trn("{n} card", "{n} cards", deck.cards)))
        if deck.cards < goal:
            self._goal.say(tr("This deck is shorter, so the most cards win"))

    def _set(self, **changes: object) -> None:
        if isinstance(options := self._session.options(), Options):
            self._session.client.submit(SetOptions("jumble", options.but(**changes)))
