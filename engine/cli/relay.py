"""Pass encrypted bytes between hosts and guests who cannot reach each other."""

import argparse
import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.cli import networking

if TYPE_CHECKING:
    from engine.net.invitation import Address

_USUAL: Final = "0.0.0.0:47471"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--listen",
        type=networking.address,
        default=_USUAL,
        metavar="HOST:PORT",
        help=f"port 0 is any free one; the default is {_USUAL}",
    )
    networking.add_json(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    import asyncio

    from engine.net.relay import allow_many_sockets

    if args.listen.tls:
        raise SetupError("--listen takes HOST:PORT; TLS is for a web server in front of the relay")
    allow_many_sockets()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(args, args.listen))
    except OSError as error:
        print(f"novatable: cannot listen on {args.listen}: {error.strerror}", file=sys.stderr)
        return 1
    return 0


async def _serve(args: argparse.Namespace, address: "Address") -> None:
    from engine.net.relay import Relay

    server = await Relay().open(address)
    address = address._replace(port=next(iter(server.sockets)).getsockname()[1])
    networking.tell(args, f"Relaying on {address}", address=str(address))
    await server.wait_closed()
