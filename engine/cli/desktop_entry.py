"""The launcher of a Linux desktop, for `shortcut` and for the package."""

import re


def desktop_entry(command: list[str], icon: str = "novatable") -> str:
    def value(text: str) -> str:
        return text.replace("\\", "\\\\").replace("\n", "\\n")

    def quoted(argument: str) -> str:
        return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'

    return (
        "[Desktop Entry]\nType=Application\nName=Nova Table\n"
        "Comment=Five card and board games, with opponents for the empty seats\n"
        f"Exec={value(' '.join(map(quoted, command)))} %f\n"
        f"Icon={value(icon)}\n"
        "Terminal=false\nCategories=Game;CardGame;\nStartupWMClass=novatable\n"
    )
