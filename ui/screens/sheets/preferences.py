"""The sheet "Settings"."""

from functools import partial

from PySide6.QtWidgets import QWidget

from lanwords.present.languages import SPOKEN
from ui.app.session import Session
from ui.desktop.keys import full_screen_key, key_name
from ui.sound.toggle import set_sound
from ui.style import theme
from ui.style.palettes import PALETTES
from ui.text.language import tr
from ui.widgets.buttons import Choice, Switch
from ui.widgets.label import Label, Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Column
from ui.widgets.staying import StayingSwitches


class PreferencesSheet(Sheet):
    def __init__(self, session: Session) -> None:
        self._session = session
        spoken = {"": tr("System"), **SPOKEN}
        self.languages = Choice(spoken, lambda code: session.remember(language=code), tr("Language"), columns=4)
        themes = {"": tr("System"), "light": tr("Light"), "dark": tr("Dark"), "contrast": tr("High contrast")}
        self.themes = Choice(themes, lambda name: session.remember(theme=name), tr("Theme"))
        motions = {None: tr("System"), False: tr("Full"), True: tr("Reduced")}
        self.motion = Choice(motions, lambda reduced: session.remember(reduced_motion=reduced), tr("Motion"))
        self.sound = Switch(tr("Play sounds"), partial(set_sound, session))
        keys = tr(
            "Tab and the arrows move on, Enter presses, Escape closes. F1 shows the rules, "
            "and {key} fills the screen.",
            key=key_name(full_screen_key()),
        )
        parts = (
            _headed(self.languages),
            _headed(self.themes),
            _headed(self.motion),
            self.sound,
            StayingSwitches(session),
            Paragraph(keys, 14),
        )
        super().__init__(tr("Settings"), Column(*parts, gap=20), width=620)
        session.settings_changed.connect(self._show_settings)
        self._show_settings()

    def _show_settings(self) -> None:
        settings = self._session.client.settings
        self.languages.show_value(settings.language if settings.language in SPOKEN else "")
        self.themes.show_value(settings.theme if settings.theme in PALETTES else "")
        self.motion.show_value(settings.reduced_motion)
        self.sound.choose(settings.sound)


def _headed(choice: QWidget) -> Column:
    return Column(Label(choice.accessibleName(), 14, theme.MUTED), choice, gap=8)
