"""A history that keeps what the real filer hands it, without SQLite or a thread."""


class History:
    def __init__(self, on_filed):
        self.games = {}
        """By round: its entries."""
        self.series = {}
        self._on_filed = on_filed

    def file(self, round, job):
        filing = job.make()
        self.games[round] = filing.entries
        if filing.series:
            self.series[filing.series.id] = filing.series
        self._on_filed(filing)
        job.done(filing, [])

    def finished(self):
        games = (entry.game for entries in self.games.values() for entry in entries)
        return sorted((game for game in games if not game.unfinished), key=lambda game: game.round)

    def scores(self):
        return [{player.name: player.score for player in game.players} for game in self.finished()]
