import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from games.play import pushing


class HangingLayer:
    def __init__(self):
        self.is_back, self.sent = asyncio.Event(), []

    async def group_send(self, group, message):
        await self.is_back.wait()
        self.sent.append(group)


def test_pushes_to_a_layer_that_hangs_are_bounded_and_resume_after_it(monkeypatch):
    layer = HangingLayer()
    monkeypatch.setattr(pushing, "get_channel_layer", lambda: layer)
    monkeypatch.setattr(pushing, "_room", threading.Semaphore(3))

    async def push(*groups):
        for group in groups:
            pushing.push([pushing.shut(group)])
        await asyncio.sleep(0)
        layer.is_back.set()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def outage():
        monkeypatch.setattr(pushing, "_loop", asyncio.get_running_loop())
        await push("a", "b", "c", "dropped")
        await push("d")

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, outage()).result()
    assert layer.sent == ["a", "b", "c", "d"]
