"""Records the released sentences, so that a mod which copied them is known for what it is.

Run `python .tools/record_words.py` from the project's folder. It reads the released files in
`tests/fixtures/words-1`, and writes `data/table/released-words.json`.
"""

import json
from pathlib import Path

from engine.content.source import DataSource
from engine.text.loading import RELEASED, fingerprint, read_sentences

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "words-1"


def main() -> None:
    record = {
        path.relative_to(SAMPLES).as_posix(): {
            each.key: " ".join(fingerprint(each.text))
            for each in read_sentences(DataSource(), path)
        }
        for path in SAMPLES.glob("*/*.yaml")
    }
    RELEASED.write_text(json.dumps(record, indent=0, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
