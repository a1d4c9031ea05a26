# Idea 1: click only where the gold can still be.

import json
import sys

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


def best(places):
    return places[0]


def choose(question):
    row, column = best(possible(question["clues"]))
    return {"row": row, "column": column}


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
