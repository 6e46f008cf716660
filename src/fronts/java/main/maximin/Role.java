package maximin;

/** The creatures that a field is about. An engine's functions are asked only about those. */
enum Role {
  /** Any card, in any zone. */
  CARD,
  /** An aura or a piece of equipment. */
  ATTACHED,
  /** Any creature. */
  EITHER,
  /** One that attacks or may come to. */
  ATTACKER,
  /** One that has been declared as an attacker. */
  DECLARED,
  /** One that may come to block. */
  BLOCKER
}
