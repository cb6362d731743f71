import time


def poll(condition, seconds, every=0.05):
    """Returns the condition's first true value, or its last false one when the time is up."""
    deadline = time.monotonic() + seconds
    while not (value := condition()) and time.monotonic() < deadline:
        time.sleep(every)
    return value


def wait_until(condition, what, seconds=60, every=0.05):
    """Returns the condition's first true value. Machines differ, so tests never wait a set time."""
    value = poll(condition, seconds, every)
    assert value, f"gave up waiting for {what}"
    return value


def let_pass(seconds, what):
    """For time that is itself the point: a key's time down, or a spell when nothing may happen."""
    time.sleep(seconds)
