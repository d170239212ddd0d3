"""Turns the days of a journey into prose. It changes no roll, and reads only the players’ view."""
