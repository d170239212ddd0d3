"""Waybook rolls whole wilderness journeys, and prints them. docs/reference/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.api import (
        Rendered,
        load_campaign,
        load_journey,
        load_party,
        load_plan,
        make_plan,
        odds,
        render,
        roll,
        with_gamebook,
    )
    from generator.plan.plan import Plan
    from generator.press.options import Options
    from generator.problems import WaybookError
    from generator.record.campaign import Campaign
    from generator.record.journey import Journey

__all__ = [
    "Campaign", "Journey", "Options", "Plan", "Rendered", "WaybookError",
    "load_campaign", "load_journey", "load_party", "load_plan", "make_plan", "odds", "render", "roll", "with_gamebook",
]  # fmt: skip


def __getattr__(name: str) -> object:
    """The API loads on first use, so that `waybook --help` does not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("generator.problems" if name == "WaybookError" else "generator.api"), name)
