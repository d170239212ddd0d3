"""The pages of the story: the days, and the opening and the reckoning of each chapter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.documents.common.journal_day import ChoiceOption, JournalDay, NoteLink
from generator.documents.common.sheet_wording import branch_in_words, condition_in_words, roll_in_words, upkeep_in_words
from generator.documents.common.sights import place_picture, told_notes, view_of
from generator.documents.journal.margin import as_known, bearing, margin_notes
from generator.documents.journal.notes import NoteIndex
from generator.documents.journal.sketch import PartyMap
from generator.drawing.artwork import Artwork
from generator.press.options import Options
from generator.record.journey import Journey
from generator.story.moments.kinds import KnownDay
from generator.story.tale import Offer, Page
from generator.travel.log import Day

HEADPIECE = 0.2  # of the page's width, as the height of a picture


class StoryPages:
    """Ask for the days in order: each is drawn on the party's map as it is reached."""

    def __init__(self, journey: Journey, notes: NoteIndex, options: Options) -> None:
        self.sketch = PartyMap(journey.plan, start=journey.days[0].dawn.believed_hex)
        self._journey = journey
        self._notes = notes
        self._options = options
        self._size = options.page()
        self._days = {page.day: page for page in journey.story.pages}
        chapters = list(enumerate(journey.story.chapters, 1))
        self._openings = {chapter.opening.day: (number, chapter) for number, chapter in chapters}
        self._reckonings = {chapter.reckoning.day: (number, chapter) for number, chapter in chapters}

    def of(self, days: Sequence[Day]) -> Iterator[JournalDay]:
        for day in as_known(self._journey, days):
            if day.number in self._openings:
                number, chapter = self._openings[day.number]
                yield replace(self._leaf(chapter.opening), kind="opening", number=number, picture=self._headpiece(day))
            yield self._day(self._days[day.number], day)
            if day.number in self._reckonings:
                number, chapter = self._reckonings[day.number]
                picture = self._picture(chapter.reckoning, self._size.text_width)
                yield replace(self._leaf(chapter.reckoning), kind="reckoning", number=number, picture=picture)

    def _day(self, page: Page, day: KnownDay) -> JournalDay:
        plan = self._journey.plan
        size = self._size
        self.sketch.walk(day)
        skies = [plan.rules.weather.weather[block.weather] for block in day.blocks]
        return replace(
            self._leaf(page),
            picture=self._picture(page, size.text_width - size.aside - 8 if size.roomy else size.aside),
            glyph=next((sky for sky in skies if sky.event), skies[0]).glyph,
            sketch=self.sketch.small(size.aside),
            bearing=bearing(day, plan),
            margin=margin_notes(day, page, plan.rules),
        )

    def _leaf(self, page: Page) -> JournalDay:
        notes = self._notes
        return JournalDay(
            number=page.day,
            title=page.title,
            captions=page.sights,
            earlier=page.earlier,
            upkeep=list(map(upkeep_in_words, page.upkeep)),
            recalls=[NoteLink(f"If {recall.keyword}", notes[recall.note]) for recall in page.recalls],
            paragraphs=page.paragraphs,
            choice=page.choice,
            options=list(map(self._option, page.options)),
            endings=[NoteLink(branch_in_words(branch), notes[branch.note]) for branch in page.endings],
            afterward=page.later,
            key_notes=told_notes(self._journey, page.places, self._options),
            prompts=page.prompts,
        )

    def _option(self, offer: Offer) -> ChoiceOption:
        condition = condition_in_words(offer)
        passed = self._notes[offer.note]
        if offer.roll is None:
            return ChoiceOption(condition, offer.do, "", [NoteLink("", passed)])
        roll = offer.roll
        notes = [
            NoteLink(f"{roll.needs} or under", passed),
            NoteLink("otherwise", self._notes[roll.failed]),
        ]
        return ChoiceOption(condition, offer.do, roll_in_words(roll, self._journey.plan.rules), notes)

    def _picture(self, page: Page, width: float) -> Artwork | None:
        size = width, max(26, width * HEADPIECE)
        return place_picture(self._journey, page.places[-1], size, self._options) if page.places else None

    def _headpiece(self, day: KnownDay) -> Artwork:
        """Where the party takes itself to be. A lost party is shown no place, since it would know better there."""
        dawn = self._journey.dawn_of(day.number)
        place = self._journey.plan.land.places.get(dawn.hex)
        size = self._size.text_width, self._size.text_width * HEADPIECE
        return view_of(self._journey, [dawn.hex], place.kind if place and not dawn.lost else "", size, self._options)
