"""The sheet for teams, and for the rules of scoring that a table can choose."""

from functools import partial

from lanwords.games.wordz.model import TEAM_COUNTS, Options
from lanwords.present.table.reasons import Caption
from lanwords.present.table.set_up import team_counts
from lanwords.present.table.sides import team_name
from lanwords.table.actions import MixTeams, SetOptions, SetTeam
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button, Choice, Switch
from ui.widgets.label import Label, Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Cards, Column, Row, Scroll


class TeamColumn(Column):
    def __init__(self, session: Session, team: str) -> None:
        self._session, self._team = session, int(team)
        self.players = Cards(lambda player: Button("", partial(self._move_on, player), height=34, size=15), gap=5)
        heading = Label(words(team_name(self._team)), 17, theme.hue(self._team - 1), bold=True)
        super().__init__(heading, self.players, None, gap=6)

    def show_view(self, view: TableView) -> None:
        members = [one for one in view.players if one.team == self._team]
        buttons = self.players.show_keys(one.id for one in members)
        for one in members:
            buttons[one.id].say(one.name)
            buttons[one.id].setEnabled(len(members) > 1 and not view.running)

    def _move_on(self, player: str) -> None:
        if isinstance(options := self._session.options(), Options) and options.teams:
            self._session.client.submit(SetTeam(player, self._team % options.teams + 1))


class TeamsSheet(Sheet):
    bound_to_table = True

    def __init__(self, session: Session) -> None:
        self._session = session
        self.crowd = Switch(words(Caption.CROWD_RULE_SWITCH()), lambda on: self._set(strict=not on))
        self.penalty = Switch(words(Caption.PENALTY_SWITCH()), lambda on: self._set(penalty=on))
        why = tr(
            "Two may share a word from 7 players on, three from 12, and so on. Without that, most words cancel."
        )
        captions = {0: Caption.NO_TEAMS()} | {count: Caption.SO_MANY_TEAMS(n=count) for count in TEAM_COUNTS}
        self.count = Choice(
            {n: words(one) for n, one in captions.items()}, lambda n: self._set(teams=n), tr("Teams")
        )
        self.mix = Button(
            words(Caption.MIX_THE_TEAMS()), partial(session.client.submit, MixTeams()), height=36, size=15
        )
        self.teams = Cards(partial(TeamColumn, session))
        self._about = Paragraph(size=15)
        super().__init__(
            tr("Teams and scoring"),
            Column(self.crowd, Paragraph(why, 14), self.penalty, gap=2),
            Row(self.count, None, self.mix),
            self._about,
            (Scroll(Column(self.teams, None)), 1),
            width=820,
            tall=True,
        )

    def follow(self, scene: Scene) -> bool:
        view, options = scene.view, self._session.options()
        if not isinstance(options, Options) or not view.may_set_up:
            return False
        self.crowd.choose(not options.strict)
        self.penalty.choose(options.penalty)
        self.count.show_value(options.teams)
        for count, button in self.count.buttons.items():
            button.setVisible(count in team_counts(view) or count == options.teams)
        self.mix.setVisible(bool(options.teams) and not view.running)
        about = tr("A team's word scores once, and only another team cancels it. Team-mates may talk.")
        self._about.say(f"{about} {tr('Click a name to move it to the next team.')}" if options.teams else about)
        for column in self.teams.show_keys(map(str, range(1, options.teams + 1)), options.teams or 1).values():
            column.show_view(view)
        return True

    def _set(self, **changes: object) -> None:
        if isinstance(options := self._session.options(), Options):
            self._session.client.submit(SetOptions("wordz", options.but(**changes)))
