// The address holds the whole state. Each change of it shows one game afresh, and calls off what was being shown.
import { combatView } from "./combat/view.js";
import { coinsView } from "./coins/view.js";
import { rectangleView } from "./rectangle/view.js";
import { reviewView } from "./review/view.js";
import { currentPlace, watchAddress } from "./shell/address.js";
import { byId } from "./shell/dom.js";
import { after } from "./shell/engine.js";
import { clearErrors, Refusal, showError } from "./shell/errors.js";
import { setUpTheme } from "./shell/theme.js";

/** A word that is half typed is no error yet, for so many milliseconds. */
const forbearance = 300;

const views = [combatView(), reviewView(), coinsView(), rectangleView()];
let showing = new AbortController();

async function show() {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const { game, query } = currentPlace();
  const view = views.find((candidate) => candidate.game === game) ?? views[0];
  for (const other of views) {
    byId(other.game).hidden = other !== view;
    byId(`${other.game}-link`).ariaCurrent = other === view ? "page" : null;
  }
  byId(`${view.game}-link`).setAttribute("href", `#${view.game}?${query}`);
  const section = byId(view.game);
  document.title = `${section.ariaLabel} · maximin`;
  section.ariaBusy = "true";
  const accept = () => {
    clearErrors(section);
    markStale(section, false);
  };
  try {
    await view.show(Object.fromEntries(query), signal, accept);
    signal.throwIfAborted();
    section.ariaBusy = "false";
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    const text = byId(`${view.game}-text`, HTMLTextAreaElement);
    after(document.activeElement === text ? forbearance : 0, signal, () => {
      clearErrors(section);
      showError(text, error);
      markStale(section, true);
      section.ariaBusy = "false";
    });
  }
}

/**
 * While the text is wrong, the last good position stays in sight, dimmed and out of reach.
 * @param {HTMLElement} section
 * @param {boolean} stale
 */
function markStale(section, stale) {
  for (const part of section.querySelectorAll(":scope > :not(.setup)")) part.toggleAttribute("inert", stale);
}

setUpTheme(byId("theme"));
watchAddress(show);
