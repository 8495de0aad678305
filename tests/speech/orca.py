"""A private session bus, and on it a stand-in for Orca's remote controller that keeps what it is told."""

import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from jeepney import HeaderFields, MessageType, message_bus, new_method_return
from jeepney.io.blocking import open_dbus_connection

from tests.room import wait_until

STOPPED = object()
_BUS = """<busconfig><type>session</type><listen>unix:dir={}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""


@contextmanager
def session_bus():
    """Gives its address."""
    with tempfile.TemporaryDirectory(prefix="bus-") as folder:
        config = Path(folder, "bus.conf")
        config.write_text(_BUS.format(folder))
        command = ["dbus-daemon", f"--config-file={config}", "--nofork", "--print-address"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as daemon:
            try:
                yield daemon.stdout.readline().strip()
            finally:
                daemon.kill()


class Orca:
    def __init__(self, address):
        self.told, self.hung = [], False
        self._connection, self._over = open_dbus_connection(address), False
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self):
        self._connection.send_and_get_reply(message_bus.RequestName("org.gnome.Orca.Service"))
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._over = True
        self._thread.join()
        self._connection.close()

    def await_told(self, what):
        wait_until(lambda: what in self.told, lambda: self.told)

    def _serve(self):
        while not self._over:
            with suppress(TimeoutError):
                call = self._connection.receive(timeout=0.02)
                if call.header.message_type is MessageType.method_call and not self.hung:
                    self._connection.send(new_method_return(call, *self._answer(call)))

    def _answer(self, call):
        match call.header.fields[HeaderFields.member], call.body:
            case "ListCommands", ():
                return "a(ss)", ([("InterruptSpeech", "")],)
            case "PresentMessage", (text,):
                self.told.append(text)
            case "ExecuteCommand", ("InterruptSpeech", _):
                self.told.append(STOPPED)
        return "b", (True,)
