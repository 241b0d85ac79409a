"""Secret Letter in the window: one screen for play, the results and the big screen."""

from functools import partial

from tests.toy.game import LETTERS, Guess, Options
from ui.games.common.after_game import AfterGame
from ui.games.common.lesson import Lesson
from ui.games.common.screens import GameScreens, SceneScreen
from ui.widgets.buttons import Button
from ui.widgets.label import Paragraph
from ui.widgets.panel import Row

RULE = "Guess the letter. A miss costs a point, and rules out the letters beyond it."


class ToyScreen(SceneScreen):
    def __init__(self, session):
        self._session = session
        self.news, self.after = Paragraph(size=24), AfterGame(session)
        self.letters = {letter: Button(letter, partial(self._guess, letter)) for letter in LETTERS}
        super().__init__(None, self.news, Row(*self.letters.values()), None, self.after)

    def show_scene(self, scene):
        view, seen = scene.view, scene.view.game_view
        self.news.say(
            f"It was {seen.secret}." if seen.secret else RULE if seen.possible else "Others are guessing."
        )
        for letter, button in self.letters.items():
            button.setEnabled(letter in seen.possible)
        self.after.show_scene(scene)
        self.after.setVisible(view.phase == "results" and not view.player(view.me).watching)

    def _guess(self, letter):
        self._session.client.submit(self._session.scene.play(Guess(letter), self._session.now()))


class NoOptions(SceneScreen):
    def __init__(self, session):
        super().__init__()

    def show_scene(self, scene):
        pass


class ToyLesson(Lesson):
    def __init__(self, session):
        super().__init__(session, "toy", 0, None)
        self.go_to(1, RULE)


TOY_SCREENS = GameScreens(
    options=NoOptions,
    playing=ToyScreen,
    results=ToyScreen,
    big_playing=ToyScreen,
    big_results=ToyScreen,
    lesson=ToyLesson,
    rules=(("The goal", RULE),),
    practice=Options(),
    in_language=lambda options, language: options.but(language=language),
    progress=lambda view: f"Round {view.round}",
    leaving="You score nothing in this round.",
)
