"""Chooses a day's one scene."""

from collections.abc import Sequence
from dataclasses import replace

from generator.rules.facts import Tag
from generator.story.arcs.staging import Staging, offered
from generator.story.desk import Desk
from generator.story.moments.kinds import Departed, Halted, Moment, Stayed
from generator.story.selection.candidates import Candidate, candidates, evening_cut
from generator.story.selection.road import is_news

TOLD_BEFORE = 13  # taken from the worth of a scene that an earlier month has had
NEWS_LEFT_OVER = 2.5  # and for each piece of news that would have to be left to the margin
LATENESS = 0.2  # added for each block of the day that leads up to it


def choose_scene(moments: Sequence[Moment], beat: Staging | None, day: int, desk: Desk) -> Candidate | None:
    """The `beat` of an errand or a thread comes before anything that was rolled."""
    if beat:
        desk.hear_of(beat.who, day)
        return _at_a_halt(beat, moments)
    ledger = desk.ledger

    def worth(candidate: Candidate) -> float:
        left_over = sum(map(is_news, moments[candidate.cut :]))
        stale = 0 if ledger.is_new(candidate.staging.id) else TOLD_BEFORE
        return candidate.worth - stale - NEWS_LEFT_OVER * left_over + LATENESS * moments[candidate.cut - 1].block

    fresh = (one for one in candidates(moments, day, desk) if ledger.is_fresh(one.staging.id, day))
    chosen = max(fresh, key=worth, default=None)
    if chosen is None:
        return None
    staging = chosen.staging
    desk.hear_of(staging.who, day)
    for key in (staging.id, *chosen.spends):
        ledger.spend(key, day)
    return replace(chosen, staging=replace(staging, episode=offered(staging.episode, staging.who, {}, desk)))


def _at_a_halt(beat: Staging, moments: Sequence[Moment]) -> Candidate:
    """In the evening or, on a day that has none or a wild one, soon after setting out."""
    evenings = [evening_cut(moments, moment) for moment in moments if isinstance(moment, Halted)]
    starts = [count for count, moment in enumerate(moments, 1) if isinstance(moment, Departed | Stayed)]
    cut = min((*evenings, *starts[-1:]), key=lambda cut: Tag.SEVERE in moments[cut - 1].facts)
    return Candidate(cut, 0, beat)
