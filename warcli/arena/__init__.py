"""Many games, and players that are programs: simulations, tournaments and their workers."""
