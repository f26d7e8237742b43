"""Every screen round the table: lobby, set-up, rule book, results, replays, and the rest."""
