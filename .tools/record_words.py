"""Records every released sentence, so that a mod which copied one is known for what it is.

Run `python .tools/record_words.py` from the project's folder, after changing any English. It reads
the files as they are and as each commit had them, and writes `data/table/released-words.json`.
"""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from engine.catalogue.library import TABLES_WORDS
from engine.catalogue.remarks import REMARKS
from engine.content.source import DATA, DataSource
from engine.text.loading import RELEASED, Released, read_sentences
from games import CATALOGUE

FIRST_RELEASE = "2834c36"


def git(*words: str) -> bytes:
    return subprocess.check_output(["git", *words], cwd=DATA)


def versions(name: str) -> Iterator[bytes]:
    commits = git("log", "--format=%H", "--diff-filter=AM", f"{FIRST_RELEASE}..", "--", name)
    first = [FIRST_RELEASE] * bool(git("ls-tree", FIRST_RELEASE, name))
    for commit in (*first, *commits.decode().split()):
        yield git("show", f"{commit}:./{name}")
    yield (DATA / name).read_bytes()


def sentences(name: str, scratch: Path) -> dict[str, str]:
    found: dict[str, Released] = {}
    for version in versions(name):
        scratch.write_bytes(version)
        for each in read_sentences(DataSource(), scratch):
            found[each.key] = found.get(each.key, Released()).also(each.text)
    return {key: str(released) for key, released in found.items()}


def main() -> None:
    names = (*TABLES_WORDS, REMARKS, *(f"{game.id}/words.yaml" for game in CATALOGUE))
    with tempfile.TemporaryDirectory() as folder:
        record = {name: sentences(name, Path(folder) / "words.yaml") for name in names}
    RELEASED.write_text(json.dumps(record, indent=0, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
