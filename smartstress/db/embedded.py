"""A private Postgres in `SMARTSTRESS_HOME`, shared by every process that uses that home.

File locks, which the kernel frees however a process ends, say who is alive: the server's
processes inherit one, and each user holds another. The last user to leave stops the server.
"""

import fcntl
import logging
import os
import secrets
import shutil
import signal
import stat
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import psycopg

from smartstress.db import account
from smartstress.errors import UnavailableError

logger = logging.getLogger(__name__)

_START_TIMEOUT_S = 120
_STOP_TIMEOUT_S = 30
_WATCH_INTERVAL_S = 1.0
# The server log must not hold health data, which statements and error details would bring.
_QUIET = ("log_min_error_statement=panic", "log_error_verbosity=terse")
_OPTIONS = ("listen_addresses=", "timezone=UTC", "max_connections=200", *_QUIET)
_ENVIRONMENT = {"PATH": os.defpath, "LC_ALL": "C"}
# A child that was forked while we held the server's lock would keep it, and pass for the server.
_no_fork = threading.Lock()
os.register_at_fork(before=_no_fork.acquire, after_in_parent=_no_fork.release, after_in_child=_no_fork.release)


@contextmanager
def embedded_postgres(home: Path) -> Iterator[str]:
    """Yield the URL of the home's server, starting it if need be and again whenever it dies."""
    server = _Server(home)
    leaving = threading.Event()
    watcher = threading.Thread(target=server.watch, args=(leaving,), name="postgres-watcher", daemon=True)
    with (server.folder / "users.lock").open("a") as users:
        with server.control():
            fcntl.flock(users, fcntl.LOCK_SH)
            server.ensure_running()
        watcher.start()
        try:
            yield server.url
        finally:
            leaving.set()
            watcher.join()
            with server.control():
                fcntl.flock(users, fcntl.LOCK_UN)
                if not _is_locked(Path(users.name)):
                    server.stop()


def _is_locked(path: Path) -> bool:
    with _no_fork, path.open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


class _Server:
    def __init__(self, home: Path) -> None:
        self.folder = home / "postgres"
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder.mkdir(mode=0o700, exist_ok=True)
        self._data = self.folder / "data"
        self._log = self.folder / "server.log"
        self._alive_lock = self.folder / "server.lock"
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def url(self) -> str:
        return f"postgresql://postgres@/postgres?host={quote(str(self._scratch() / 'socket'))}"

    @contextmanager
    def control(self) -> Iterator[None]:
        with (self.folder / "control.lock").open("a") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            try:
                yield
            finally:
                fcntl.flock(file, fcntl.LOCK_UN)  # closing would not, if a child was forked meanwhile

    def watch(self, leaving: threading.Event) -> None:
        while not leaving.wait(_WATCH_INTERVAL_S):
            try:
                with self.control():
                    if not (self._alive() and self._has_socket()):
                        logger.warning("The embedded Postgres has stopped or lost its socket; starting it again")
                        self.ensure_running()
            except (UnavailableError, OSError) as error:
                logger.error("%s", error)

    def ensure_running(self) -> None:
        deadline = time.monotonic() + _START_TIMEOUT_S
        started = False
        if self._alive() and self._is_past_starting() and not self._has_socket():
            self.stop()  # something has cleared the temporary folder, and no new connection could be made
        while time.monotonic() < deadline:
            if not self._alive():
                if started:
                    break
                self._start()
                started = True
            with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=5):
                return
            time.sleep(0.05)
        raise UnavailableError(f"The embedded Postgres did not start; see {self._log}")

    def stop(self) -> None:
        with suppress(FileNotFoundError, ProcessLookupError):
            if self._alive():
                os.kill(int((self._data / "postmaster.pid").read_text().split()[0]), signal.SIGINT)
        deadline = time.monotonic() + _STOP_TIMEOUT_S
        while self._alive():
            if time.monotonic() > deadline:
                return
            time.sleep(0.02)
        if self._process:
            self._process.wait()
        shutil.rmtree(self._scratch(), ignore_errors=True)

    def _alive(self) -> bool:
        if self._process:
            self._process.poll()  # reap it
        return _is_locked(self._alive_lock)

    def _has_socket(self) -> bool:
        return (self._scratch() / "socket" / ".s.PGSQL.5432").exists()

    def _is_past_starting(self) -> bool:
        with suppress(FileNotFoundError):
            return "ready" in (self._data / "postmaster.pid").read_text().split()
        return False

    def _scratch(self) -> Path:
        """A folder of ours for the socket, whose path must be shorter than a home's may be."""
        # Named after this folder's identity, so that a copy of a home never shares the original's socket.
        note = self.folder / f"scratch-{self.folder.stat().st_ino}"
        name = note.read_text() if note.exists() else ""
        while True:
            if name:
                scratch = Path(name)
                with suppress(FileExistsError):
                    scratch.mkdir(mode=0o700)
                found = scratch.lstat()
                if stat.S_ISDIR(found.st_mode) and found.st_uid == os.geteuid():
                    return scratch
            name = f"/tmp/smartstress-{secrets.token_hex(8)}"
            note.write_text(name)

    def _start(self) -> None:
        scratch = self._scratch()
        if account.is_root():
            scratch.chmod(0o711)
        programs = account.programs(scratch)
        if not self._data.exists():
            self._create_cluster(programs)
        sockets = scratch / "socket"
        shutil.rmtree(sockets, ignore_errors=True)
        sockets.mkdir(mode=0o700)
        for folder in (sockets, self._data):
            account.hand_over(folder, account.server_id())
        # No server process holds our lock, so this file is stale even if its process id is in use again.
        (self._data / "postmaster.pid").unlink(missing_ok=True)
        options = (*_OPTIONS, f"unix_socket_directories={sockets}")
        with _no_fork, self._alive_lock.open("a") as alive, self._log.open("a") as log:
            fcntl.flock(alive, fcntl.LOCK_EX)
            self._process = subprocess.Popen(
                [
                    programs / "postgres",
                    "-D",
                    account.data_argument(self._data),
                    *(f"--{o}" for o in options),
                ],
                cwd=self._data,
                env=_ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[alive.fileno()],
                start_new_session=True,
                **account.run_as(account.server_id()),
            )

    def _create_cluster(self, programs: Path) -> None:
        # Built aside and renamed, so that a kill halfway leaves no broken cluster.
        for abandoned in self.folder.glob("data.new-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        draft = self.folder / f"data.new-{os.getpid()}"
        draft.mkdir(mode=0o700)
        account.hand_over(draft, account.setup_id())
        arguments = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        with self._log.open("a") as log:
            result = subprocess.run(
                [programs / "initdb", "-D", account.data_argument(draft), *arguments],
                cwd=draft,
                env=_ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **account.run_as(account.setup_id()),
            )
        if result.returncode != 0:
            raise UnavailableError(f"The embedded Postgres could not be set up; see {self._log}")
        draft.rename(self._data)
