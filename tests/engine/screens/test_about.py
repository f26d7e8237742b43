from engine.content import credits
from engine.content.requirements import canonical, declared, names_in
from engine.content.source import ASSETS
from engine.screens.menus.settings import SettingsScreen


def test_all_that_the_project_asks_for_is_credited_with_its_licence():
    found = {canonical(credit.name): credit for credit in credits.credits()}
    everywhere = names_in(line for line in declared() if ";" not in line)
    assert {*map(canonical, everywhere), "python", "cffi", "lato"} <= found.keys()
    assert [name for name, c in found.items() if not c.licence or len(c.text) < 400] == []
    assert "LESSER GENERAL PUBLIC LICENSE" in found["pygame_ce"].text
    assert len([*credits.of_assets()]) == len([*ASSETS.rglob("*.txt")])


def test_an_application_shows_what_its_build_gathered(rig, tmp_path, monkeypatch):
    entries = ",".join(f'["lib{n}", "1", "MIT", "terms of {n}"]' for n in range(20))
    (bundled := tmp_path / "credits.json").write_text(f"[{entries}]")
    monkeypatch.setattr(credits, "BUNDLED", bundled)
    rig.director.push(SettingsScreen(rig.shell, "about"))
    rig.push_button(("page", 1))
    rig.push_button(("credit", "lib19"))
    assert "terms of 19" in "".join(rig.scene.tree().lines())


def test_a_licence_is_read_to_its_last_word(rig):
    rig.director.push(screen := SettingsScreen(rig.shell, "about"))
    rig.wait(0)
    rig.push_button(("credit", "pygame-ce"))
    text = next(credit.text for credit in screen.tab.credits if credit.name == "pygame-ce")
    assert " ".join(rig.scene.lines).split() == text.split()
    assert rig.window.cache.cut_texts == set()
    rig.painting = False
    for _ in range(40):
        rig.key("page down")
    assert rig.scene.lines[-1] in "".join(rig.scene.tree().lines())
    rig.key("escape")
    assert rig.scene is screen
