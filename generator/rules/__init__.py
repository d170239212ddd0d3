"""The rules of the game, read from tables/."""
