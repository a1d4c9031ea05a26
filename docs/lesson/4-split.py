# Idea 4: click where even the worst clue leaves the fewest places.

import json
import sys
from functools import cache

PLACES = [(row, column) for row in range(1, 16) for column in range(1, 16)]


def colour(click, gold):
    steps = max(abs(click[0] - gold[0]), abs(click[1] - gold[1]))
    return ["gold", "tan", "grey"][steps] if steps < 3 else "white"


def possible(clues):
    places = PLACES
    for clue in clues:
        click = (clue["row"], clue["column"])
        places = [place for place in places if colour(click, place) == clue["colour"]]
    return places


def worst(click, places):
    colours = [colour(click, place) for place in places]
    return max(colours.count("tan"), colours.count("grey"), colours.count("white"))


@cache
def best(places):
    return min(places, key=lambda click: worst(click, places))


def choose(question):
    row, column = best(tuple(possible(question["clues"])))
    return {"row": row, "column": column}


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
