"""Writes made-up games in the format of MTG Arena's Player.log. The log's owner has seat 1."""

import json

HEADER = "Initialize engine version: 1\nDETAILED LOGS: ENABLED\n"
SUMMARY = "[Message summarized because one or more GameStateMessages exceeded the 50 GameObject limit.]\n"
SCREEN_NAME = "Screenname#12345"
ACCOUNT_ID = "ACCOUNTID0123456789"
BATTLEFIELD = 28
HANDS = {1: 31, 2: 35}
FLYING, ADD_GREEN = 8, 1005


def annotation(kind, source, affected, **details):
    pairs = [{"key": key, "valueInt32": [value]} for key, value in details.items()]
    types = [f"AnnotationType_{word}" for word in kind.split()]
    return {"affectorId": source, "affectedIds": [affected], "type": types, "details": pairs}


class Game:
    """Objects are put on the table first. `start` writes the full state, and each later call writes changes."""

    def __init__(self, match="made-up-match", number=1, life=(20, 20)):
        self.info = {"matchID": match, "gameNumber": number, "stage": "GameStage_Play"}
        self.life = dict(zip((1, 2), life, strict=True))
        self.objects = {}
        self.hidden = []
        self.lasting = []
        self.lines = []
        self.state = 0
        self.turn = {}

    def add(self, seat, types, card=0, abilities=(), zone=BATTLEFIELD, subtype=None, **fields):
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

    def creature(self, seat, subtype, power, toughness, **rest):
        numbers = {"power": {"value": power} if power else {}, "toughness": {"value": toughness}}
        return self.add(seat, "Creature", subtype=subtype, **numbers, **rest)

    def forest(self, seat):
        return self.add(seat, "Land", abilities=[ADD_GREEN], subtype="Forest")

    def write(self, message):
        event = {"greToClientMessages": [{"systemSeatIds": [1], "gameStateId": self.state, **message}]}
        self.lines.append(
            f"[UnityCrossThreadLogger]1/2/2026 3:04:05 PM: Match to {ACCOUNT_ID}: GreToClientEvent\n"
            + json.dumps({"transactionId": "1", "greToClientEvent": event})
            + "\n"
        )

    def send(self, changed=(), kind="Diff", **fields):
        def zone(number, name, **owner):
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

    def start(self):
        players = [{"userId": ACCOUNT_ID, "playerName": SCREEN_NAME}]
        room = {"gameRoomInfo": {"gameRoomConfig": {"reservedPlayers": players}}}
        self.lines.append(json.dumps({"transactionId": "0", "matchGameRoomStateChangedEvent": room}) + "\n")
        lasting = [{"id": number, **entry} for number, entry in enumerate(self.lasting)]
        self.send(self.objects, "Full", gameInfo=self.info, persistentAnnotations=lasting)
        return self

    def step(self, name, changed=(), **fields):
        self.turn = {**self.turn, "phase": "Phase_Combat", "step": f"Step_{name}"}
        self.send(changed, **fields)

    def attack(self, turn, seat, attackers):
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

    def offer_blocks(self, legal, **fields):
        blockers = [{"blockerInstanceId": key, "attackerInstanceIds": value} for key, value in legal.items()]
        self.write({"declareBlockersReq": {"blockers": blockers, **fields}})

    def block(self, pairs):
        attackers = [key for key, value in self.objects.items() if "attackState" in value]
        for number in attackers:
            self.objects[number]["blockState"] = f"BlockState_{'Blocked' if number in pairs.values() else 'Unblocked'}"
        for blocker, attacker in pairs.items():
            self.objects[blocker].update(blockState="BlockState_Blocking", blockInfo={"attackerIds": [attacker]})
        self.send([*attackers, *pairs])

    def damage(self, hits=(), dead=()):
        """Each hit is a source, a target and an amount."""
        for _, target, amount in hits:
            if target in self.life:
                self.life[target] -= amount
        for number in dead:
            self.objects[number]["zoneId"] = 30
        events = [annotation("DamageDealt", source, target, damage=amount, type=1) for source, target, amount in hits]
        self.step("CombatDamage", annotations=events)

    def end_combat(self):
        self.step("EndCombat")
        for value in self.objects.values():
            for name in ("attackState", "attackInfo", "blockState", "blockInfo", "isTapped"):
                value.pop(name, None)
        self.turn = {**self.turn, "phase": "Phase_Main2", "step": None}
        self.send(self.objects)

    def finish(self, winner, reason="Game"):
        result = {"scope": "MatchScope_Game", "winningTeamId": winner, "reason": f"ResultReason_{reason}"}
        self.send(gameInfo={**self.info, "stage": "GameStage_GameOver", "results": [result]})
        return self

    def text(self):
        return HEADER + "".join(self.lines)
