"""A phone without a browser: a script on the page's WebSocket."""

import asyncio
import secrets
import time
from collections.abc import Callable
from itertools import count
from typing import Any

import aiohttp

PATIENCE = 40
PING_EVERY = 0.4


class ScriptedPhone:
    """It is made inside a running event loop."""

    def __init__(self, link: str) -> None:
        self.origin, _, self.invitation = link.partition("/#")
        self.secret = secrets.token_hex(32)
        self.parts: dict[str, Any] = {}
        self.heard: list[str] = []
        self.is_cut_off = False
        self._numbers = count(1)
        self._changed = asyncio.Condition()
        self._client = aiohttp.ClientSession()
        self._tasks: list[asyncio.Task[None]] = []

    async def connect(self, origin: str | None = None) -> "ScriptedPhone":
        self.socket = await self._client.ws_connect(f"{self.origin}/socket", origin=origin or self.origin)
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._ping())]
        return self

    async def knock(self) -> dict[str, Any]:
        await self.connect()
        await self.send("knock", invitation=self.invitation)
        return await self.until(lambda parts: parts)

    async def sit(self, name: str, claim: int | None = None) -> dict[str, Any]:
        await self.knock()
        await self.send("sit", secret=self.secret, name=name, claim=claim or next(self._numbers))
        return await self.until(lambda parts: "frame" in parts or "closed" in parts)

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send_json({"type": kind, **fields})

    async def act(self, kind: str, **fields: object) -> None:
        await self.send("act", number=next(self._numbers), action={"type": kind, **fields})

    async def report(self, *paths: object, over: bool = False) -> None:
        moves = [(1.0, {"type": "enter", "path": path}) for path in paths]
        await self.send(
            "turn", turn={"round": self.parts["frame"]["round"], "attempt": "a", "moves": moves, "over": over}
        )

    async def time_until_safe(self, path: object, word: str) -> float:
        began = time.perf_counter()
        await self.report(path)
        await self.until(lambda parts: word in parts["words"])
        return time.perf_counter() - began

    async def until(self, condition: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
        async with asyncio.timeout(PATIENCE), self._changed:
            await self._changed.wait_for(lambda: condition(self.parts))
        return self.parts

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._client.close()

    async def _listen(self) -> None:
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                self.heard.append(message.data)
                self.parts = {
                    name: part for name, part in (self.parts | message.json()).items() if part is not None
                }
                await self._notify()
        self.is_cut_off = True
        await self._notify()

    async def _notify(self) -> None:
        async with self._changed:
            self._changed.notify_all()

    async def _ping(self) -> None:
        while not self.socket.closed:
            await asyncio.sleep(PING_EVERY)
            await self.send("ping")
