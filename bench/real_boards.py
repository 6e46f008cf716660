#!/usr/bin/env python3
"""Prints requests about boards of real cards, one a line, for maximin_time_requests."""

import argparse
import gzip
import json
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

Json = dict[str, Any]
LANDS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
# Each player's creatures, lands and cards in hand, and the type of those cards.
SEATS = {
    "4v4": (4, 0, 0, ""),
    "8v8": (8, 0, 0, ""),
    "mana": (4, 5, 0, ""),
    "hands": (4, 5, 2, ""),
    "tricks": (4, 5, 2, "Instant"),
}
# About how often a card of each rarity is opened.
SHARES = {"common": 10.0, "uncommon": 4.0, "rare": 1.5, "mythic": 0.75}


def is_creature(card: Json) -> bool:
    numbers = str(card.get("power")), str(card.get("toughness"))
    return "Creature" in card.get("type_line", "") and all(map(str.isdigit, numbers)) and numbers[1] != "0"


class Dealer:
    """Deals the cards of one set."""

    def __init__(self, cards: list[Json], chance: random.Random) -> None:
        self.cards, self.chance = cards, chance

    def deal(self, count: int, wanted: Callable[[Json], bool]) -> list[Json]:
        cards = [card for card in self.cards if wanted(card)]
        return self.chance.choices(cards, [SHARES.get(card.get("rarity", ""), 0.5) for card in cards], k=count)

    def seat(self, who: str, creatures: int, lands: int = 0, held: int = 0, kind: str = "") -> Json:
        """A player of two colours if they have lands, and of any otherwise."""
        colors = self.chance.sample(list(LANDS), 2 if lands else 5)

        def fits(card: Json) -> bool:
            return set(card.get("colors", [])) <= set(colors)

        team = self.deal(creatures, lambda card: fits(card) and is_creature(card))
        hand = self.deal(held, lambda card: fits(card) and card.get("type_line", "").startswith(kind))
        return {
            f"{who}s": [{"card": card["name"]} for card in team],
            f"{who}_permanents": [LANDS[colors[land % 2]] for land in range(lands)],
            f"{who}_hand": [card["name"] for card in hand],
        }


def lord_and_tokens(chance: random.Random) -> Json:
    def side() -> list[Json]:
        bonus = chance.choice(["+1/+1", "+1/+0", "+0/+1", "+1/+1 and have first strike"])
        lord = {"base": [2, chance.randint(2, 4)], "text": f"Other creatures you control get {bonus}."}
        return [lord, {"base": [chance.randint(1, 2), chance.randint(1, 2)], "count": 50}]

    attackers, defenders = side(), side()
    lords = chance.choice([(0, 0), (0, 1), (1, 0)])
    return {"attackers": attackers[lords[0] :], "defenders": defenders[lords[1] :], "life": chance.randint(30, 120)}


def request(kind: str, code: str, dealer: Dealer) -> Json:
    if kind == "lord":
        return lord_and_tokens(dealer.chance)
    if kind == "set":
        return dealer.seat("attacker", 4, 5) | dealer.seat("defender", 4) | {"may_have": f"set:{code}"}
    seat = SEATS[kind]
    return dealer.seat("attacker", *seat) | dealer.seat("defender", *seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path, help="Scryfall's cards, one a line, gzipped")
    parser.add_argument("kind", choices=[*SEATS, "lord", "set"])
    parser.add_argument("sets", nargs="+", help="set codes, such as fdn")
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with gzip.open(options.cards, "rt", encoding="utf-8") as lines:
        cards = [card | card.get("card_faces", [{}])[0] for card in map(json.loads, lines)]
    chance = random.Random(options.seed)
    dealers = {code: Dealer([card for card in cards if card.get("set") == code], chance) for code in options.sets}
    for _ in range(options.boards):
        code = chance.choice(options.sets)
        board = {"game": "block", "life": 20 if options.kind == "8v8" else 12, "time_limit_ms": 1000}
        print(json.dumps(board | request(options.kind, code, dealers[code])))


if __name__ == "__main__":
    main()
