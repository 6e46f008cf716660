/**
 * The page opens on the first. Its labels are in quotes, so that no cards are loaded to tell that they are no names.
 * @type {import("../shell/controls.js").Example[]}
 */
export const examples = [
  {
    title: "A tight race",
    state: {
      question: "block",
      board:
        '"Wurm" 6/5 trample, "Drake" 3/3 flying, "Duelist" 3/2 first strike, "Raider" 3/1 menace\n' +
        `vs "Spider" 2/4 reach, "Adder" 1/1 deathtouch, "Knight" 3/3, 2x "Soldier" 1/1, "Wall" 0/4\nI'm at 7`,
    },
  },
  {
    title: "Real cards",
    state: {
      question: "block",
      board:
        "They attack with Serra Angel, Grizzly Bears with Rancor, Goblin King and Raging Goblin with a +1/+1 counter.\n" +
        "I have Giant Spider, Wall of Omens, Typhoid Rats and a Forest, with Giant Growth in hand. I'm at 7.",
    },
  },
  { title: "The golfer’s board", state: { question: "block", board: "2/2, 3/3 vs 1/4, 1/1, 0/1" } },
  { title: "Menace and trample", state: { question: "block", board: "11/11 menace trample vs 2x 4/4, at 4 life" } },
  {
    title: "They may have a trick",
    state: { question: "block", board: "4/4, 2/2 vs 3/3, 2/3, 0/1; I'm at 5; they may have +3/+3" },
  },
  {
    title: "An army of tokens",
    state: {
      question: "block",
      board: '70x "Bird" 1/1 flying, 2x 6/6 trample vs 12x "Spider" 2/4 reach, 10x 2/2 flying, 8x 3/3, at 60 life',
    },
  },
  {
    title: "Attack: less is more",
    state: {
      question: "attack",
      board: '"Drake" 3/3 flying, "Squire" 1/1 vs "Cleric" 5/5 lifelink, opponent at 3 life',
    },
  },
  {
    title: "Attack: mind the swing back",
    state: {
      question: "attack",
      turns: "2",
      board:
        '"Ogre" 5/4 trample, "Bear" 2/2, "Hawk" 2/2 flying, "Rogue" 3/1 menace\n' +
        `vs "Giant" 4/4, "Wolf" 3/2, "Imp" 2/1 flying\nI'm at 6, opponent at 10 life`,
    },
  },
];
