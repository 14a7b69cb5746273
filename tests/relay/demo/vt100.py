"""A program on a pseudo-terminal of 80 by 24, and as much of a VT100 as curses uses."""

import codecs
import os
import pty
import re
import subprocess
import termios
import threading
from contextlib import suppress

from rich.cells import cell_len

from tests.relay.players import PATIENCE
from tests.support.waiting import eventually

ROWS, COLUMNS = 24, 80
UP, DOWN, RIGHT, LEFT, ENTER, ESCAPE, TAB = "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD", "\r", "\x1b", "\t"
_TOKEN = re.compile(r"\x1b\[([?0-9;]*)([A-Za-z])|\x1b[()].|\x1b[^\[()]|[^\x1b]", re.DOTALL)


class Terminal:
    def __init__(self, command, **environment):
        self._master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (ROWS, COLUMNS))
        env = os.environ | {"TERM": "vt100", "LINES": str(ROWS), "COLUMNS": str(COLUMNS)} | environment
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=env, start_new_session=True
        )
        os.close(slave)
        self.written = ""
        self._cells = [[" "] * COLUMNS for _ in range(ROWS)]
        self._row = self._column = 0
        self._region, self._saved = (0, ROWS - 1), (0, 0)
        self._lock = threading.Lock()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        os.close(self._master)
        print(self.text)

    @property
    def text(self):
        with self._lock:
            return "\n".join("".join(row).rstrip() for row in self._cells)

    def press(self, *keys):
        os.write(self._master, "".join(keys).encode())

    def shows(self, pattern):
        return eventually(lambda: re.search(pattern, self.text), PATIENCE)

    def hides(self, pattern):
        eventually(lambda: not re.search(pattern, self.text), PATIENCE)

    def _read(self):
        decoder, pending = codecs.getincrementaldecoder("utf-8")("replace"), ""
        with suppress(OSError):
            while data := os.read(self._master, 65536):
                text = decoder.decode(data)
                self.written += text
                pending, at = pending + text, 0
                with self._lock:
                    while token := _TOKEN.match(pending, at):
                        self._obey(token)
                        at = token.end()
                pending = pending[at:]

    def _obey(self, token):
        text, (top, bottom) = token[0], self._region
        if token[2]:
            self._control(token[2], [int(part or 0) for part in token[1].lstrip("?").split(";")])
        elif text == "\n" and self._row == bottom:
            del self._cells[top]
            self._cells.insert(bottom, [" "] * COLUMNS)
        elif text == "\x1bM" and self._row == top:
            del self._cells[bottom]
            self._cells.insert(top, [" "] * COLUMNS)
        elif text in ("\n", "\x1bM"):
            self._row = min(ROWS - 1, self._row + (1 if text == "\n" else -1))
        elif text == "\r":
            self._column = 0
        elif text == "\b":
            self._column = max(0, min(self._column, COLUMNS - 1) - 1)
        elif text == "\t":
            self._column = min(COLUMNS - 1, self._column // 8 * 8 + 8)
        elif text == "\x1b7":
            self._saved = self._row, self._column
        elif text == "\x1b8":
            self._row, self._column = self._saved
        elif text.isprintable():
            self._print(text)

    def _print(self, char):
        if self._column >= COLUMNS:
            self._row, self._column = min(ROWS - 1, self._row + 1), 0
        width = cell_len(char)
        self._cells[self._row][self._column : self._column + width] = [char, ""][:width]
        self._column += width

    def _control(self, letter, numbers):
        row, count = self._cells[self._row], numbers[0] or 1
        if letter == "H":
            self._row, self._column = count - 1, numbers[1] - 1 if numbers[1:] else 0
        elif letter == "r":
            self._region = count - 1, numbers[1] - 1 if numbers[1:] else ROWS - 1
        elif letter in "AB":
            self._row += count if letter == "B" else -count
        elif letter in "CD":
            self._column = min(self._column, COLUMNS - 1) + (count if letter == "C" else -count)
        elif letter == "K" and numbers == [1]:
            row[: self._column + 1] = " " * (self._column + 1)
        elif letter in "JK":
            row[self._column :] = " " * (COLUMNS - self._column)
            for below in self._cells[self._row + 1 :] if letter == "J" else ():
                below[:] = " " * COLUMNS
