"""The computer players. They see a `Knowledge`, never the engine."""
