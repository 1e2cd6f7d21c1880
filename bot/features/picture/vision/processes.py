"""Runs the two programs that read a picture: the decoder, once for each file, and the reader, which stays loaded.

The reader takes a second to load and then holds its memory. A large file needs that memory to be decoded, so the
reader is stopped for it.
"""

import ctypes
import os
import pickle
import subprocess
import sys
from threading import Lock

from bot.features.picture.vision import decoder
from bot.features.picture.vision.decoder import Exit
from bot.features.picture.vision.errors import PictureError
from bot.features.picture.vision.sighting import Sighting

_MOST_SECONDS = 20  # for the decoder, by the clock, on systems that do not limit processor time
_READER_SETTINGS = {
    "OPENBLAS_NUM_THREADS": "1",
    "OPENCV_FOR_THREADS_NUM": "1",
    "MALLOC_TRIM_THRESHOLD_": str(16 * 2**20),  # on Linux, gives memory back after each picture
    "MALLOC_MMAP_THRESHOLD_": str(2 * 2**20),
}


class _Reader:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def read(self, decoded: bytes) -> Sighting | None:
        process = self._process if self._process and self.is_running else self._start()
        assert process.stdin
        assert process.stdout
        pickle.dump(decoded, process.stdin)
        process.stdin.flush()
        sighting: Sighting | None = pickle.load(process.stdout)
        return sighting

    def _start(self) -> subprocess.Popen[bytes]:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.reader"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _READER_SETTINGS,
            start_new_session=True,  # Ctrl-C is for the bot. The reader ends when its input closes.
        )
        return self._process

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None


_reader = _Reader()
_turn = Lock()  # one picture at a time, so that their memory does not add up


def read(data: bytes) -> Sighting:
    with _turn:
        sighting = _reader.read(decode(data))
    if sighting is None:
        raise PictureError("no_hand")
    return sighting


def decode(data: bytes) -> bytes:
    """An upright, opaque PPM picture of a few megapixels at most."""
    finished = _run_decoder(data, "beside-reader" if _reader.is_running else "alone")
    if finished.returncode == Exit.NEEDS_ROOM:
        _reader.stop()
        finished = _run_decoder(data, "alone")
    if finished.returncode == Exit.DECODED:
        return finished.stdout
    if finished.returncode == Exit.TOO_LARGE or finished.returncode < 0:  # below zero, the system ended it
        raise PictureError("too_large")
    raise PictureError("unreadable")


def _give_back_freed_memory() -> None:
    """Otherwise the C library keeps what earlier files took, which can come to 100 MiB."""
    if sys.platform == "linux":
        ctypes.CDLL("libc.so.6").malloc_trim(0)


def _run_decoder(data: bytes, room: str) -> subprocess.CompletedProcess[bytes]:
    _give_back_freed_memory()
    program = [sys.executable, "-P", decoder.__file__, room]
    try:
        return subprocess.run(program, input=data, capture_output=True, timeout=_MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise PictureError("too_large") from None
