// Pressing and dragging cards on the table. Pressing is also how the keyboard plays.

/**
 * @typedef {object} Moves What gestures mean in the combat on show; those that are missing mean nothing.
 * @property {(defender: number, attacker: number | null) => void} [assign]
 * @property {(attacker: number) => void} [toggle]
 */

const dragThreshold = 6;

/** @param {EventTarget | null} target */
function slotAt(target) {
  const slot = target instanceof Element ? target.closest(".slot") : null;
  if (!(slot instanceof HTMLElement)) return null;
  const side = /** @type {SideName} */ (slot.dataset.side);
  return { slot, side, index: Number(slot.dataset.index) };
}

/** @param {Element | null | undefined} lane */
const attackerOf = (lane) => (lane ? Number(lane.getAttribute("data-attacker")) : null);

/**
 * Lets the pointer carry `slot`, and tells `drop` over which lane it was let go.
 * @param {HTMLElement} slot
 * @param {PointerEvent} start
 * @param {(lane: Element | null) => void} drop
 */
function drag(slot, start, drop) {
  const dragging = new AbortController();
  const { signal } = dragging;
  /** @type {Element | null} */
  let lane = null;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const [x, y] = [event.pageX - start.pageX, event.pageY - start.pageY];
    if (Math.hypot(x, y) > dragThreshold) slot.classList.add("carried");
    if (!slot.classList.contains("carried")) return;
    slot.style.translate = `${x}px ${y}px`;
    lane?.classList.remove("aimed");
    lane = document.elementFromPoint(event.clientX, event.clientY)?.closest(".lane") ?? null;
    lane?.classList.add("aimed");
  };
  /** @param {PointerEvent} event */
  const end = (event) => {
    dragging.abort();
    lane?.classList.remove("aimed");
    if (event.type === "pointerup" && slot.classList.contains("carried")) drop(lane);
    else slot.style.translate = "";
    slot.classList.remove("carried");
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/**
 * @param {HTMLElement} table
 * @param {HTMLElement} hint
 * @param {(list: ListName, entry: number) => void} edit
 * @returns {(moves: Moves, advice: string) => void} To be called each time that the table is drawn.
 */
export function setUpGestures(table, hint, edit) {
  /** @type {Moves} */
  let moves = {};
  let advice = "";
  /** @type {ReturnType<typeof slotAt>} The defender that waits for an attacker. */
  let picked = null;

  /** @param {ReturnType<typeof slotAt>} defender */
  function pick(defender) {
    picked?.slot.firstElementChild?.removeAttribute("aria-pressed");
    picked = defender;
    picked?.slot.firstElementChild?.setAttribute("aria-pressed", "true");
    table.classList.toggle("picking", picked !== null);
    const again = picked?.slot.closest(".lane") ? "to stop blocking" : "to put it back";
    hint.textContent = picked ? `Now choose the attacker to block, or this card again ${again}.` : advice;
  }

  table.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const pressed = slotAt(target);
    const attacker = attackerOf(target.closest(".lane"));
    const pencil = target.closest(".edit");
    if (pencil instanceof HTMLElement)
      edit(/** @type {ListName} */ (pencil.dataset.list), Number(pencil.dataset.entry));
    else if (moves.toggle && pressed?.side === "attackers") moves.toggle(pressed.index);
    else if (moves.assign && pressed?.side === "defenders" && pressed.slot !== picked?.slot) pick(pressed);
    else if (picked && attacker !== null) moves.assign?.(picked.index, pressed?.slot === picked.slot ? null : attacker);
    else pick(null);
  });
  table.addEventListener("keydown", ({ key }) => key === "Escape" && pick(null));
  table.addEventListener("pointerdown", (event) => {
    const held = slotAt(event.target);
    // A finger must scroll the page wherever it lands; pressing does the job there.
    if (event.pointerType !== "mouse") return;
    if (held?.side !== "defenders" || event.button !== 0 || !moves.assign) return;
    drag(held.slot, event, (lane) => moves.assign?.(held.index, attackerOf(lane)));
  });

  return (newMoves, newAdvice) => {
    [moves, advice] = [newMoves, newAdvice];
    pick(null);
  };
}
