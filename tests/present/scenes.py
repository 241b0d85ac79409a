"""Scenes of a table that a test drives through the engine."""

from lanwords.table.scene import Scene


def scene(evening, player, **changes):
    whole = Scene(evening[player], (), "ok", player, (), False, "192.0.2.1:4000", None, 0.0, 0.0)
    return whole.but(**changes)
