// Made-up logs of MTG Arena, written with the writer of the program's tests.
import { execFileSync } from "node:child_process";
import { here } from "./hosts.js";

const helpers = `
from arena_log import Game

def enter(seat, card, subtype, power, toughness, *abilities):
    number = game.creature(seat, subtype, power, toughness, card=card, abilities=abilities)
    if game.state:
        game.send([number])
    return number

def combat(turn, attackers=(), blocks={}, hits=(), dead=()):
    game.attack(turn, 2 - turn % 2, attackers)
    if attackers:
        game.block(blocks)
        game.damage(hits, dead)
    game.end_combat()
`;

const twoGames = `
game = Game("secret-match", life=(14, 12))
duelist, runner = enter(1, 106, "Soldier", 2, 1, 6), enter(2, 104, "Goblin", 1, 1)
game.start()
combat(5, [duelist], hits=[(duelist, 2, 2)])
warden, heron = enter(1, 107, "Treefolk", 2, 4, 13), enter(2, 101, "Bird", 2, 3, 8)
combat(6, [runner], hits=[(runner, 1, 1)])
heap, adder = enter(2, 102, "Elemental", 4, 4, 14), enter(1, 108, "Snake", 1, 1, 1)
combat(7)
hits = [(heap, warden, 4), (warden, heap, 2), (heron, 1, 2), (runner, 1, 1)]
combat(8, [heap, heron, runner], {warden: heap}, hits, [warden])
combat(9)
hits = [(heap, adder, 1), (adder, heap, 1), (heap, 1, 3), (heron, 1, 2), (runner, 1, 1)]
combat(10, [heap, heron, runner], {adder: heap}, hits, [adder, heap])
combat(11)
combat(12, [heron], hits=[(heron, 1, 2)])
combat(13)
combat(14, [heron], hits=[(heron, 1, 2)])
print(game.finish(2).text())

game = Game("secret-match", 2, life=(9, 4))
heap = enter(1, 102, "Elemental", 4, 4, 14)
game.start()
combat(7, [heap], hits=[(heap, 2, 4)])
print(game.finish(1).text())
`;

const unreadBlock = `
game = Game("secret-match", life=(9, 9))
sphinx, runner = enter(1, 109, "Sphinx", 3, 3), enter(2, 104, "Goblin", 1, 1)
game.start()
combat(6, [runner], {sphinx: runner}, [(runner, sphinx, 1), (sphinx, runner, 3)], [runner])
print(game.finish(1).text())
`;

const write = (games) => execFileSync("python3", ["-B", "-c", helpers + games], { cwd: here("../../../../tests") });

/** A game that is thrown away, and a win. */
export const madeUpLog = () => write(twoGames);

/** One block, by a creature whose text is not understood. */
export const unreadLog = () => write(unreadBlock);
