"""From looks to pixels: the canvas, the cache, fonts and shapes."""
