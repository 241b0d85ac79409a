"""A short look at the network, for the commands that report on it."""

import time
from argparse import Namespace
from contextlib import closing

from lanwords.client import Client
from lanwords.client.events import Event, Nearby
from lanwords.store.folders import data_folder


def look_around(options: Namespace, seconds: float) -> Nearby:
    """Looks for tables for this many seconds, and returns what is nearby then."""
    events: list[Event] = []
    with closing(Client(data_folder(options.data_dir), options.loopback, events.append)) as client:
        client.browse(True)
        time.sleep(seconds)
        seen = [event for event in events if isinstance(event, Nearby)]
    return seen[-1]
