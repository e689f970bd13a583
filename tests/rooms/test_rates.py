import pytest
from support.rooms_alone import ManualClock, in_a_loop

from polarity.rooms.errors import TooManyError
from polarity.rooms.rates import Quota


@in_a_loop
async def test_a_quota_is_for_each_household_and_recovers():
    clock = ManualClock()
    quota = Quota((2, 60), "too_many", "things", clock)
    quota.count("2001:db8::1")
    quota.count("2001:db8::2")
    quota.forget_the_past()
    with pytest.raises(TooManyError, match="try again in 60 s"):
        quota.check("2001:db8::3")
    quota.check("2001:db8:1::1")
    await clock.advance(60)
    quota.check("2001:db8::3")
