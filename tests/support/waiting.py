import time


def wait_until(condition, what, seconds=60, every=0.05):
    """Returns the condition's first true value. Machines differ, so tests never wait a set time."""
    deadline = time.monotonic() + seconds
    while True:
        value = condition()
        if value:
            return value
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(every)
