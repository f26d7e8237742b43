"""Small mods for tests to lay out."""

from engine.content.source import DATA

DECK = (DATA / "push/deck.yaml").read_text("utf-8").replace("columns: 3", "columns: 2")
SQUARE = '<svg viewBox="0 0 9 9">\n<rect width="9" height="9" fill="#00ff00"/>\n</svg>'


def installed(name):
    return (DATA / name).read_text("utf-8")


def lay(folder, files):
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder
