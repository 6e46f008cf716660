const key = "maximin.theme";

/** A browser that is set to keep nothing throws at the mere mention of its storage. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/**
 * Follows the system's choice of light or dark, unless the user has chosen the other with `button`.
 * @param {HTMLElement} button
 */
export function setUpTheme(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  /** @param {string} theme */
  const apply = (theme) => {
    document.documentElement.dataset.theme = theme;
    button.ariaPressed = String(theme === "dark");
  };
  const restore = () => apply(storage()?.getItem(key) ?? systemTheme());
  restore();
  system.addEventListener("change", restore);
  button.addEventListener("click", () => {
    const theme = button.ariaPressed === "true" ? "light" : "dark";
    apply(theme);
    if (theme === systemTheme()) storage()?.removeItem(key);
    else storage()?.setItem(key, theme);
  });
}
