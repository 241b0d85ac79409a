"""lanwords host: keeps a table open for phones and apps. It takes no seat, and runs until it is stopped."""

import sys
from argparse import Namespace
from contextlib import closing
from queue import SimpleQueue

import segno

from lanwords.cli.table_flags import WAKE_EVERY, next_event, request_from
from lanwords.client import Client
from lanwords.client.events import Answered, Event, SessionEnd
from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.present.phones.reasons import Inviting
from lanwords.protocol.reasons import SessionReason
from lanwords.store.folders import data_folder
from lanwords.store.settings import player_name
from lanwords.table.actions import LetPhonesIn
from lanwords.table.model import Profile
from lanwords.table.scene import Scene
from lanwords.web.site import Site


def run(options: Namespace) -> None:
    events: SimpleQueue[Event] = SimpleQueue()
    with closing(Client(data_folder(options.data_dir), options.loopback, events.put)) as client:
        profile = Profile(options.name or player_name(client.settings), bot=True, watching=True)
        client.sit(profile, request_from(options, seats=0))
        site = Site(client.network)
        site.serve_phones()
        announced, asking = "", None
        while not isinstance(event := next_event(events, WAKE_EVERY), SessionEnd):
            if site.trouble:
                raise Problem(site.trouble)
            if isinstance(event, Answered):
                asking = None
            elif isinstance(event, Scene) and not event.view.phones:
                asking = asking or client.submit(LetPhonesIn())
            elif isinstance(event, Scene) and event.phones and event.phones != announced:
                announced = event.phones
                _announce(event, announced)
    raise Problem(event.refusal or SessionReason.NO_LONGER_SEATED())


def _announce(scene: Scene, link: str) -> None:
    """It is said again if the machine gets another address."""
    print(link)
    if sys.stdout.isatty():
        segno.make_qr(link).terminal(compact=True)
        print(Inviting.MOBILE_DATA_REMEDY())
    code = f", code {scene.code}" if scene.code else ""
    print(one_line(f"{scene.view.name} is open ({scene.address}{code}).", 200), flush=True)
