"""The gamebook: the map and the sheet, the numbered sections, and then the dice of every leg."""
