"""The thread's message queue. COM delivers events only while it is pumped."""

waiting = []


def PumpWaitingMessages():
    while waiting:
        waiting.pop(0)()
