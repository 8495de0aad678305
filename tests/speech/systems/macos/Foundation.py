"""The run loop. Timers fire, and delegates are called, only while it runs."""

import time

NSDefaultRunLoopMode = "kCFRunLoopDefaultMode"


class NSObject:
    @classmethod
    def alloc(cls):
        return cls.__new__(cls)  # PyObjC calls no __init__ on this path.

    def init(self):
        return self


class NSURL:
    fileURLWithPath_ = str


class NSDate:
    @classmethod
    def dateWithTimeIntervalSinceNow_(cls, _seconds):
        return cls()


class NSRunLoop:
    def __init__(self):
        self.waiting = []

    @staticmethod
    def currentRunLoop():
        return _LOOP

    def limitDateForMode_(self, _mode):
        return None

    def runMode_beforeDate_(self, _mode, _date):
        if self.waiting:
            self.waiting.pop(0)()
        time.sleep(0.001)
        return True


_LOOP = NSRunLoop()


class NSTimer:
    @staticmethod
    def scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_(_seconds, target, selector, _info, _repeats):
        _LOOP.waiting.append(lambda: getattr(target, selector.replace(":", "_"))(None))
