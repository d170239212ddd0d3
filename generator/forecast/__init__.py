"""The odds before setting out, from the real engine over many seeds."""
