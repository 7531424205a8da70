"""A person's games between runs. A replay is the truth about its game, and the record hold the rest."""
