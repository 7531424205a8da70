"""A person's games between runs. A replay is the truth about its game, and the notes hold the rest."""
