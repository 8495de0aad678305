"""PyObjC's way of ending a run loop."""

from Foundation import NSObject, NSRunLoop

_stoppers = {}


class PyObjCAppHelperRunLoopStopper(NSObject):
    def init(self):
        self.shouldStop = False
        return self

    def shouldRun(self):
        return not self.shouldStop

    @staticmethod
    def addRunLoopStopper_toRunLoop_(stopper, loop):
        assert loop not in _stoppers
        _stoppers[loop] = stopper

    @staticmethod
    def removeRunLoopStopperFromRunLoop_(loop):
        del _stoppers[loop]


def stopEventLoop():
    if stopper := _stoppers.get(NSRunLoop.currentRunLoop()):
        stopper.stop()
