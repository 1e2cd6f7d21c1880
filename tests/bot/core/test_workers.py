import asyncio
import time

import pytest

from bot.core.refusal import RefusalError
from bot.core.workers import AT_ONCE, MOST_WAITING, Workers
from bot.gateway.throttle import Throttle, Turns


async def test_the_queue_is_bounded_and_empties():
    workers, may_finish, running = Workers(), asyncio.Event(), []

    async def job(user):
        async with workers.turn(user):
            running.append(user)
            await may_finish.wait()

    jobs = [asyncio.create_task(job(user)) for user in [0, 0, *range(2, MOST_WAITING)]]
    await asyncio.sleep(0)
    assert running == [0, *range(2, AT_ONCE + 1)]
    with pytest.raises(RefusalError):
        await job(-1)
    may_finish.set()
    await asyncio.gather(*jobs)
    await job(-1)
    assert len(running) == MOST_WAITING + 1


def test_costly_work_uses_up_the_allowance_of_its_user_alone():
    throttle = Throttle(per_minute=5, seconds_each=0.001)
    assert throttle.allows(1)
    with throttle.charging(1):
        time.sleep(0.005)
    assert (throttle.allows(1), throttle.allows(2)) == (False, True)


async def test_after_a_costly_turn_others_have_the_loop_for_many_rounds():
    turns, finished = Turns(), []

    async def costly():
        until = time.thread_time() + 0.1
        while time.thread_time() < until:
            pass
        finished.append("flood")

    async def of_many_rounds():
        for _ in range(30):
            await asyncio.sleep(0)
        finished.append("other")

    await asyncio.gather(turns.take(1, costly), turns.take(1, costly), turns.take(2, of_many_rounds))
    assert finished == ["flood", "other", "flood"]
