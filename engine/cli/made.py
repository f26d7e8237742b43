"""Writes a data file that a command has made."""

from pathlib import Path

import yaml

from engine.content.errors import ContentError
from engine.content.records import to_plain
from engine.content.source import FORMAT
from engine.storage.files import write_safely


def write_data(path: Path, origin: str, record: object) -> None:
    """`origin` heads the file, and is the command that would make it again."""
    fields = {"format": FORMAT, **to_plain(record)}
    text = f"# {origin}\n" + yaml.dump(fields, Dumper=yaml.CSafeDumper, sort_keys=False, width=9999)
    try:
        write_safely(path, text.encode(), keep_previous=False)
    except OSError as error:
        print(text, end="")  # so that a long run is not lost
        raise ContentError(path, 0, f"cannot be written: {error.strerror}") from None
