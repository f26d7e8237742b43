"""Both sides run the rules, so they must be of one release."""

from typing import Final

from engine.version import VERSION

# Raised by any change to the handshake, the packets, or the shape of a message, view or event.
PROTOCOL: Final = 2
OUR_VERSION: Final = (PROTOCOL, *(int(part) for part in VERSION.split(".")[:3]))
