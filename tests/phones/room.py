"""A room of the lab with phones in it."""

from tests.lan.room import Room
from tests.phones import browser


class PhoneRoom(Room):
    """Laptops, and one more machine whose browser stands for all the phones."""

    def __init__(self, folder):
        super().__init__(folder)
        self.wifi = self.machine("phones")
        self._browser = self.stack.enter_context(browser.chromium(self.wifi))

    def phone(self, size=browser.USUAL, **options):
        return browser.Phone(self._browser, size, **options)


def link(player):
    return player.until(lambda view: view["phones"])["phones"]
