"""lanwords seat: a player without a window."""

from argparse import Namespace
from contextlib import closing
from queue import SimpleQueue

from lanwords.cli.scripted_player import play_from_input
from lanwords.cli.table_flags import request_from
from lanwords.client import Client
from lanwords.client.events import Event
from lanwords.core.errors import Problem
from lanwords.store.folders import data_folder
from lanwords.table.model import Profile
from lanwords.web.site import Site


def run(options: Namespace) -> None:
    request = request_from(options, seats=0 if options.watch else 1)
    events: SimpleQueue[Event | bytes] = SimpleQueue()
    with closing(Client(data_folder(options.data_dir), options.loopback, events.put)) as client:
        name = options.name or client.player_name
        client.sit(Profile(name, client.settings.colour, watching=options.watch), request)
        Site(client.network).serve_phones()
        play_from_input(client, events, options.phones)
    if client.unsaved:
        raise Problem(client.unsaved)
