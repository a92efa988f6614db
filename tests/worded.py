"""Untagged banks whose wording says much, or nothing, about their skills."""

import csv
import random
import re
from itertools import product

SUBJECTS = {
    "circle": ("radius", "diameter", "circumference", "sector angle", "chord length"),
    "triangle": ("hypotenuse", "centroid", "exterior angle", "altitude", "median line"),
    "survey": ("sample size", "response rate", "standard deviation", "upper quartile", "mode"),
    "loan": ("compound interest", "monthly payment", "deposit", "final balance", "annual fee"),
    "circuit": ("total resistance", "peak voltage", "capacitance", "frequency", "power loss"),
}
TRIVIA = """What is the capital of Australia?|Canberra
Who painted the Mona Lisa?|Leonardo
In which year did the Titanic sink?|1912
What is the chemical symbol for gold?|Au
Which planet is known as the red planet?|Mars
Who wrote Pride and Prejudice?|Austen
How many players are there in a rugby union team?|15
What is the longest river in South America?|Amazon
What is the main ingredient of guacamole?|Avocado
Who was the first person to walk on the moon?|Armstrong
In which city is the Colosseum?|Rome
Which country won the football World Cup in 1966?|England
How many strings does a violin have?|4
What is the currency of Japan?|Yen
Who directed the film Jaws?|Spielberg
How many sides does a hexagon have?|6
In which country is Machu Picchu?|Peru
In which year did the Berlin Wall fall?|1989
What is the capital of Canada?|Ottawa
How many hearts does an octopus have?|3
Who wrote the novel Frankenstein?|Shelley
In which city were the 2012 Olympic Games held?|London
Who was the first woman to win a Nobel Prize?|Curie
Which country has a maple leaf on its flag?|Canada"""


def drawn(forms, each):
    """Each form many times, with a number for every N."""
    rng = random.Random(0)
    return [re.sub(r"N(?![a-w])", lambda _: str(rng.randint(2, 99)), form) for form in forms * each]


def course():
    """25 skills in 5 subjects, as (question, answer). A skill's problems share its own words."""
    rng, rows = random.Random(0), []
    for subject, skills in SUBJECTS.items():
        for skill, _ in product(skills, range(9)):
            hint = f"The {skill} of the {subject} is drawn in {rng.choice(['red', 'blue'])}."
            rows.append((f"{hint} What is the {skill}, given {len(rows) + 2}?", len(rows)))
    return rows


def trivia():
    return [tuple(line.split("|")) for line in TRIVIA.splitlines()]


def written(folder, rows):
    path = folder / "Course.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        numbered = ((f"p{index}", *row) for index, row in enumerate(rows))
        csv.writer(file).writerows([("id", "question", "answer"), *numbered])
    return path
