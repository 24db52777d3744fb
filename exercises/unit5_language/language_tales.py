"""Given: the text that `course show language` learns from, unless you name another.

A small grammar writes the tales. Spelling their words takes a memory of a few characters, closing their
quotation marks a longer one, and keeping to one hero and one lost thing a memory of the whole tale.
"""

import random

HEROES = {"Ada": "she", "Mina": "she", "Rosa": "she", "Hugo": "he", "Omar": "he", "Theo": "he"}
WORDS = {
    "animal": ["fox", "crow", "goat", "otter", "heron", "badger", "rabbit", "spider"],
    "mood": ["old", "shy", "proud", "sleepy", "hungry", "clever"],
    "thing": ["key", "map", "bell", "drum", "spoon", "candle", "ladder", "teapot"],
    "colour": ["red", "blue", "green", "silver", "golden"],
    "place": ["mill", "river", "market", "bridge", "harbour", "orchard"],
    "time": ["One morning", "One evening", "Last winter", "Long ago", "After the rain"],
    "went": ["walked", "ran", "rode", "hurried", "wandered"],
}
PLOT = [
    [
        "{time}, {hero} lost {their} {colour} {thing}.",
        "{time}, {hero} could not find {their} {thing}.",
        "{hero} had a {colour} {thing}, but the wind took it.",
    ],
    [
        "So {they} {went} to the {place}, where {they} met the {mood} {animal}.",
        "The {mood} {animal} sat by the {place} as {they} {went} past.",
    ],
    [
        '"Have you seen my {thing}?" {they} asked.',
        '"Please help me to find my {thing}," said {hero}.',
        '"Good day, {animal}! Where is my {thing}?"',
    ],
    [
        '"Look behind the {place}," said the {animal}.',
        '"Sing me a song and I will tell you," said the {animal}.',
        "The {animal} laughed (it had the {thing} all along).",
    ],
    [
        "And there it was, as {colour} as ever.",
        "Then {hero} took the {thing} and {went} home.",
        "They have been friends ever since.",
    ],
]


def tales(count: int = 500) -> str:
    """The same text every time, of about 230 characters for each tale."""
    rng = random.Random(0)
    written = []
    for _ in range(count):
        hero, they = rng.choice(list(HEROES.items()))
        cast = {role: rng.choice(words) for role, words in WORDS.items()}
        cast |= {"hero": hero, "they": they, "their": "her" if they == "she" else "his"}
        written.append("\n".join(rng.choice(lines).format(**cast) for lines in PLOT))
    return "\n\n".join(written) + "\n"
