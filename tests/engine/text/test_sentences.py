"""What every installed sentence must hold to."""

import pytest

from engine.content.source import DATA, DataSource
from engine.text.loading import load_phrases, sentence_of
from tests.support import FIVE

FILES = sorted(
    path.relative_to(DATA).as_posix()
    for path in (
        *(DATA / game.id / "words.yaml" for game in FIVE),
        *(
            DATA / "table" / name
            for name in (
                "words.yaml",
                "review.yaml",
                "rivals-words.yaml",
                "friends.yaml",
                "speech.yaml",
            )
        ),
    )
)
# In these "you" is whoever is to move, so any other player goes by name.
TO_THE_MOVER = ("caption.", "move.", "why.", "versus.", "prompt.attacked.")
CARD_LINES = ("do.", "in_attack.")  # Strong Star's, where `you` is a target and not a form


def sentences(name):
    """For each sentence, its text by form."""
    found = {}
    for key, text in load_phrases(DataSource(), name).templates.items():
        sentence = sentence_of(key)
        found.setdefault(sentence, {})[key.removeprefix(sentence).lstrip(".")] = text
    return found


@pytest.mark.parametrize(("blank", "person"), [("{who}", "you"), ("{whose}", "on_you")])
@pytest.mark.parametrize("name", FILES)
def test_a_sentence_that_names_a_player_has_a_form_for_the_viewer(name, blank, person):
    lacking = [
        key
        for key, forms in sentences(name).items()
        if not key.startswith(TO_THE_MOVER) and not key.endswith("_at_you")
        if any(blank in text for text in forms.values())
        if not any(form.split(".")[0] == person for form in forms)
    ]
    assert not lacking, f"these need a form `{person}`"


@pytest.mark.parametrize("name", FILES)
def test_a_form_for_the_viewer_does_not_name_them(name):
    for key, forms in sentences(name).items():
        for form, text in forms.items():
            assert not ("you" in form.split(".") and "{who}" in text), key
            assert not ("on_you" in form.split(".") and "{whose}" in text), key


@pytest.mark.parametrize("name", FILES)
def test_a_sentence_with_forms_has_one_for_the_rest(name):
    for key, forms in sentences(name).items():
        assert {"", "other"} & forms.keys() or key.startswith(CARD_LINES), key
