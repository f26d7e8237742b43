"""Stands between the program and one folder, and makes chosen file operations fail."""

import errno
import io
import os

OPERATIONS = ("open", "read", "write", "flush", "rename", "remove")
_CODES = {"read": errno.EIO, "write": errno.ENOSPC, "flush": errno.ENOSPC}


class FailingDisk:
    def __init__(self, monkeypatch):
        self.watch(None)
        self._descriptors = set()
        self._io_open, self._os_open = io.open, os.open
        monkeypatch.setattr(io, "open", self._open_file)
        monkeypatch.setattr(os, "open", self._open_descriptor)
        # Nothing here needs to outlast a power cut, and a true flush is most of the time.
        monkeypatch.setattr(os, "fsync", lambda descriptor: self.operate("flush"))
        for name, operation in (("rename", "rename"), ("replace", "rename"), ("unlink", "remove")):
            monkeypatch.setattr(os, name, self._guarded(getattr(os, name), operation))

    def watch(self, folder, operation=None, at=1, *, for_good=True):
        """The operation fails the `at`th time that it is asked for, and for good from then on."""
        self._folder, self._operation, self._at, self._for_good = folder, operation, at, for_good
        self.asked = self.failures = 0

    def mend(self):
        self._operation = None

    def operate(self, operation):
        if operation == self._operation:
            self.asked += 1
            if self.asked == self._at or (self._for_good and self.asked > self._at):
                self.failures += 1
                code = _CODES.get(operation, errno.EACCES)
                raise OSError(code, os.strerror(code))

    def _holds(self, path):
        return self._folder is not None and str(path).startswith(str(self._folder))

    def _guarded(self, function, operation):
        def guarded(path, *arguments, **options):
            if self._holds(path):
                self.operate(operation)
            return function(path, *arguments, **options)

        return guarded

    def _open_descriptor(self, path, *arguments, **options):
        if self._holds(path):
            self.operate("open")
        descriptor = self._os_open(path, *arguments, **options)
        (self._descriptors.add if self._holds(path) else self._descriptors.discard)(descriptor)
        return descriptor

    def _open_file(self, file, *arguments, **options):
        if self._holds(file):
            self.operate("open")
        opened = self._io_open(file, *arguments, **options)
        return _File(opened, self) if self._holds(file) or file in self._descriptors else opened


class _File:
    def __init__(self, file, disk):
        self._file, self._disk = file, disk

    def __getattr__(self, name):
        return getattr(self._file, name)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._file.close()

    def read(self, *arguments):
        self._disk.operate("read")
        return self._file.read(*arguments)

    def write(self, data):
        """A write that fails leaves half of its bytes behind."""
        half = self._file.write(data[: len(data) // 2])
        self._disk.operate("write")
        return half + self._file.write(data[half:])
