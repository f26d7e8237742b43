"""The on-screen keyboard's pages."""

from typing import Final

DIGITS: Final = ("123", "456", "789", "0")
PAGES: Final = {
    "letters": ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm'.:"),
    "accents": ("äöüßáéíóúñ", "àèìòùâêîôû", "ãõçåæøœëïÿ", "ąćęłńśźżčš"),
    "cyrillic": ("1234567890-", "йцукенгшщзх", "фывапролджэ", "ячсмитьбюъё"),
    "signs": ("1234567890", "@/:.,;-_+=", "!?¡¿'\"()[]", "#$%&*<>~€№"),
}


def capital(letter: str) -> str:
    """`ß` has none that is one letter."""
    return letter.upper() if len(letter.upper()) == 1 else letter
