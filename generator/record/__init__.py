"""The record: journey.json, which is both the export and the save file."""
