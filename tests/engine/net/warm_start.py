"""Runs `novatable` in a fork of a process that has done the imports, which are half its cost."""

import asyncio
import multiprocessing
import os
import sys

import main

_IMPORTS = ["games", "engine.cli.program", "engine.net.sockets", "engine.net.visitor", __name__]


class WarmProcess:
    """As much of an `asyncio` subprocess as the trial needs."""

    @classmethod
    async def start(cls, home, arguments):
        context, self = multiprocessing.get_context("forkserver"), cls()
        context.set_forkserver_preload(_IMPORTS)
        (out, child_out), (err, child_err) = context.Pipe(False), context.Pipe(False)
        self._child = context.Process(target=_run, args=(home, arguments, child_out, child_err))
        self._child.start()
        child_out.close()
        child_err.close()
        self.stdout, self.stderr = await _reader(out), await _reader(err)
        return self

    @property
    def returncode(self):
        return self._child.exitcode

    def kill(self):
        self._child.kill()

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.05)
        return self.returncode


async def _reader(pipe):
    reader = asyncio.StreamReader()
    protocol = asyncio.StreamReaderProtocol(reader)
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, pipe)
    return reader


def _run(home, arguments, out, err):
    os.dup2(out.fileno(), 1)
    os.dup2(err.fileno(), 2)
    sys.stdout, sys.stderr = os.fdopen(1, "w"), os.fdopen(2, "w")
    os.environ["NOVATABLE_HOME"], sys.argv = str(home), ["novatable", *map(str, arguments)]
    sys.exit(main.main())
