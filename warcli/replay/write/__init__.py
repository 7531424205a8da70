"""Writing a replay: `store` chooses and opens its file, and `recorder` keeps the game in it."""
