"""Sensible play: a bot's next move, made by hand. Without it a monkey would hardly ever score."""

from PySide6.QtCore import Qt

from lanwords.games.jumble.model import Done, Flip, Lay
from lanwords.games.wordz.model import Enter
from ui.games.wordz.board.input import BoardInput


def play(window, hands, rng):
    session = window.session
    engine, view = session.client.engine, session.scene.view
    if view.timer is None:
        return None
    if view.can_pause and view.timer.stopped is not None:
        return "continue", hands.press(Qt.Key.Key_Pause)
    game = engine.games[view.game]
    plan = game.bot(view.game_view, "sharp", engine.content(game), rng)
    match plan and plan.move:
        case Enter(path=path) if board := window.table.screen_shown.findChild(BoardInput):
            word = view.game_view.board.spell(path)
            spots = [board.mapTo(window, board.part_rect(place).center()) for place in path]
            ways = {
                "slide": hands.drag(spots),
                "swipe": hands.swipe(spots),
                "type": hands.type(word.lower()) + hands.press(Qt.Key.Key_Return),
            }
            way = rng.choice(list(ways))
            return f"{way} {word}", ways[way]
        case Lay(tiles=tiles):
            return f"lay {tiles}", hands.type(tiles.lower())
        case Done() | Flip():
            return type(plan.move).__name__, hands.press(Qt.Key.Key_Return)
    return None
