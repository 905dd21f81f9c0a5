"""Chooses the theme that dresses a map, from the map's own title and story."""

from rushlight.dice.stream import Stream, shuffled
from rushlight.dungeons.casting import themes_in
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.maps import prose
from rushlight.dungeons.tables import import_tables, theme_table

TITLE_WEIGHT = 3


def draft_for(title: str, story: str, seed: str, level: int) -> Draft:
    """Of the themes that belong in the country that the story names, the one that most of its words point to."""
    tables, dice = import_tables(), Stream(seed, "theme", title)
    in_title, in_story = prose.words_of(title), prose.words_of(story)
    told = {*in_title, *in_story}
    terrain = next((name for name, words in tables["terrain words"].items() if told & set(words.split())), "")

    def fitness(theme: str) -> int:
        words = tables["theme words"].get(theme, theme).split()
        return sum(TITLE_WEIGHT * (word in in_title) + (word in in_story) for word in words)

    theme = max(shuffled(dice, themes_in(terrain)), key=fitness)
    draft = Draft(f"{seed} {title}", level, theme_table(theme), dice.roll(2))
    draft.words["origin"] = tables["origins"].get(theme, "")
    draft.words["place"] = next((word for word in in_title if word in prose.word_list("places")), "dungeon")
    return draft
