"""Writes made-up games in the format of MTG Arena's Player.log. The log's owner has seat 1."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

Fields = dict[str, Any]

HEADER = "Initialize engine version: 1\nDETAILED LOGS: ENABLED\n"
SUMMARY = "[Message summarized because one or more GameStateMessages exceeded the 50 GameObject limit.]\n"
SCREEN_NAME = "Screenname#12345"
ACCOUNT_ID = "ACCOUNTID0123456789"
BATTLEFIELD = 28
HANDS = {1: 31, 2: 35}
FLYING, ADD_GREEN = 8, 1005


def annotation(kind: str, source: int, affected: int, **details: int) -> Fields:
    pairs = [{"key": key, "valueInt32": [value]} for key, value in details.items()]
    types = [f"AnnotationType_{word}" for word in kind.split()]
    return {"affectorId": source, "affectedIds": [affected], "type": types, "details": pairs}


class Game:
    """Objects are put on the table first. `start` writes the full state, and each later call writes changes."""

    def __init__(self, match: str = "made-up-match", number: int = 1, life: tuple[int, int] = (20, 20)) -> None:
        self.info = {"matchID": match, "gameNumber": number, "stage": "GameStage_Play"}
        self.life = dict(zip((1, 2), life, strict=True))
        self.objects: dict[int, Fields] = {}
        self.hidden: list[int] = []
        self.lasting: list[Fields] = []
        self.lines: list[str] = []
        self.state = 0
        self.turn: Fields = {}

    def add(self, seat: int, types: str, *, card: int = 0, abilities: Iterable[int] = (), **fields: Any) -> int:
        subtype, zone = fields.pop("subtype", None), fields.pop("zone", BATTLEFIELD)
        number = 100 + len(self.objects)
        self.objects[number] = {
            "instanceId": number,
            "grpId": card,
            "type": "GameObjectType_Card",
            "zoneId": zone,
            "controllerSeatId": seat,
            "cardTypes": [f"CardType_{word}" for word in types.split()],
            "subtypes": [f"SubType_{subtype}"] if subtype else [],
            "uniqueAbilities": [{"id": 1, "grpId": ability} for ability in abilities],
            **fields,
        }
        return number

    def creature(self, seat: int, subtype: str | None, power: int, toughness: int, **rest: Any) -> int:
        numbers: Fields = {"power": {"value": power} if power else {}, "toughness": {"value": toughness}}
        return self.add(seat, "Creature", subtype=subtype, **numbers, **rest)

    def forest(self, seat: int) -> int:
        return self.add(seat, "Land", abilities=[ADD_GREEN], subtype="Forest")

    def write(self, message: Fields) -> None:
        event = {"greToClientMessages": [{"systemSeatIds": [1], "gameStateId": self.state, **message}]}
        self.lines.append(
            f"[UnityCrossThreadLogger]1/2/2026 3:04:05 PM: Match to {ACCOUNT_ID}: GreToClientEvent\n"
            + json.dumps({"transactionId": "1", "greToClientEvent": event})
            + "\n"
        )

    def send(self, changed: Iterable[int] = (), kind: str = "Diff", **fields: Any) -> None:
        def zone(number: int, name: str, **owner: int) -> Fields:
            inside = [key for key, value in self.objects.items() if value["zoneId"] == number]
            hidden = self.hidden if number == HANDS[2] else []
            return {"zoneId": number, "type": f"ZoneType_{name}", "objectInstanceIds": inside + hidden, **owner}

        self.state += 1
        state = {
            "type": f"GameStateType_{kind}",
            "gameStateId": self.state,
            "prevGameStateId": self.state - 1,
            "turnInfo": self.turn,
            "players": [{"systemSeatNumber": s, "teamId": s, "lifeTotal": life} for s, life in self.life.items()],
            "zones": [zone(BATTLEFIELD, "Battlefield"), *(zone(n, "Hand", ownerSeatId=s) for s, n in HANDS.items())],
            "gameObjects": [self.objects[number] for number in changed],
        }
        self.write({"gameStateMessage": {**state, **fields}})

    def start(self) -> "Game":
        players = [{"userId": ACCOUNT_ID, "playerName": SCREEN_NAME}]
        room = {"gameRoomInfo": {"gameRoomConfig": {"reservedPlayers": players}}}
        self.lines.append(json.dumps({"transactionId": "0", "matchGameRoomStateChangedEvent": room}) + "\n")
        lasting = [{"id": number, **entry} for number, entry in enumerate(self.lasting)]
        self.send(self.objects, "Full", gameInfo=self.info, persistentAnnotations=lasting)
        return self

    def step(self, name: str, **fields: Any) -> None:
        self.turn = {**self.turn, "phase": "Phase_Combat", "step": f"Step_{name}"}
        self.send(**fields)

    def attack(self, turn: int, seat: int, attackers: Sequence[int]) -> None:
        self.turn = {"turnNumber": turn, "activePlayer": seat}
        self.step("BeginCombat")
        self.step("DeclareAttack")
        if seat == 1:
            own = [key for key, value in self.objects.items() if value["controllerSeatId"] == 1 and "power" in value]
            self.write({"declareAttackersReq": {"attackers": [{"attackerInstanceId": number} for number in own]}})
        for number in attackers:
            attack = {"attackState": "AttackState_Attacking", "attackInfo": {"targetId": 3 - seat}, "isTapped": True}
            self.objects[number].update(attack)
        self.send(attackers)
        if attackers:
            self.step("DeclareBlock")

    def offer_blocks(self, legal: dict[int, list[int]], **fields: Any) -> None:
        blockers = [{"blockerInstanceId": key, "attackerInstanceIds": value} for key, value in legal.items()]
        self.write({"declareBlockersReq": {"blockers": blockers, **fields}})

    def block(self, pairs: dict[int, int]) -> None:
        attackers = [key for key, value in self.objects.items() if "attackState" in value]
        for number in attackers:
            self.objects[number]["blockState"] = f"BlockState_{'Blocked' if number in pairs.values() else 'Unblocked'}"
        for blocker, attacker in pairs.items():
            self.objects[blocker].update(blockState="BlockState_Blocking", blockInfo={"attackerIds": [attacker]})
        self.send([*attackers, *pairs])

    def damage(self, hits: Sequence[tuple[int, int, int]] = (), dead: Iterable[int] = ()) -> None:
        """Each hit is a source, a target and an amount."""
        for _, target, amount in hits:
            if target in self.life:
                self.life[target] -= amount
        for number in dead:
            self.objects[number]["zoneId"] = 30
        events = [annotation("DamageDealt", source, target, damage=amount, type=1) for source, target, amount in hits]
        self.step("CombatDamage", annotations=events)

    def end_combat(self) -> None:
        self.step("EndCombat")
        for value in self.objects.values():
            for name in ("attackState", "attackInfo", "blockState", "blockInfo", "isTapped"):
                value.pop(name, None)
        self.turn = {**self.turn, "phase": "Phase_Main2", "step": None}
        self.send(self.objects)

    def finish(self, winner: int, reason: str = "Game") -> "Game":
        result = {"scope": "MatchScope_Game", "winningTeamId": winner, "reason": f"ResultReason_{reason}"}
        self.send(gameInfo={**self.info, "stage": "GameStage_GameOver", "results": [result]})
        return self

    def text(self) -> str:
        return HEADER + "".join(self.lines)
