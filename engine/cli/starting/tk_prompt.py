"""The prompt of a Python that has Tk, as those for Windows and macOS do."""

import tkinter
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from tkinter import messagebox, ttk

from engine.cli.starting.failure import TITLE


class TkPrompter:
    def __init__(self) -> None:
        self._window = tkinter.Tk(className="novatable")
        self._window.withdraw()
        self._window.title(TITLE)
        self._stopped = False

    def ask(self, question: str) -> bool:
        return messagebox.askyesno(TITLE, question)

    def tell(self, text: str) -> None:
        messagebox.showerror(TITLE, text)

    def follow(self, progress: Generator[str, None, None]) -> bool:
        label = self._open()
        # A line may be long in coming, and meanwhile the bar must move.
        with closing(progress), ThreadPoolExecutor(1) as reader:
            try:
                while not self._stopped:
                    coming = reader.submit(lambda: next(progress, None))
                    while wait([coming], 0.03).not_done:
                        self._window.update()
                    if (line := coming.result()) is None:
                        return True
                    label.configure(text=line)
            finally:
                self._window.withdraw()
                self._window.update()
        return False

    def _open(self) -> ttk.Label:
        frame = ttk.Frame(self._window, padding=20)
        frame.pack()
        heading = "Setting up Nova Table. This is needed only once."
        ttk.Label(frame, text=heading, font="TkHeadingFont").pack(anchor="w")
        bar = ttk.Progressbar(frame, mode="indeterminate")
        bar.pack(fill="x", pady=12)
        bar.start(15)
        label = ttk.Label(frame, width=64)
        label.pack(anchor="w")
        ttk.Button(frame, text="Cancel", command=self._stop).pack(anchor="e", pady=(12, 0))
        self._window.protocol("WM_DELETE_WINDOW", self._stop)
        self._window.resizable(False, False)
        self._window.eval("tk::PlaceWindow . center")  # which also shows it
        return label

    def _stop(self) -> None:
        self._stopped = True
        self._window.withdraw()
