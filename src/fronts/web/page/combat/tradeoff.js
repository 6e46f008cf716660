// The plot of life against material. Each point is a button that lays its block on the table.
import { html, svg } from "../shell/dom.js";
import { number, signed } from "../shell/words.js";

/** About so many characters of labels fit side by side. */
const lettersAcross = 36;

/**
 * Maps the range of `values` onto 0 to 100.
 * @param {number[]} values Ascending.
 * @returns {(value: number) => number}
 */
function scale(values) {
  const [low, high] = [values[0], values[values.length - 1]];
  return (value) => (high > low ? (100 * (value - low)) / (high - low) : 50);
}

/**
 * @param {TradeoffPoint[]} points
 * @param {boolean} complete
 * @param {(point: TradeoffPoint) => boolean} isShown Whether its block is the one on the table.
 * @param {(move: Move) => void} choose
 */
export function drawTradeoff(points, complete, isShown, choose) {
  if (points.length === 0)
    return html("p", { class: "panel hint" }, "Time ran out before the plot of what life costs.");
  const x = scale(points.map((point) => point.life_lost));
  const y = scale(points.map((point) => point.material));
  const stairs = points.map((point, at) =>
    at === 0
      ? `M${x(point.life_lost)} ${100 - y(point.material)}`
      : `H${x(point.life_lost)}V${100 - y(point.material)}`,
  );
  const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  const line = svg(
    "svg",
    box,
    svg("path", { class: "area", d: `${stairs.join("")}V108H${x(points[0].life_lost)}z` }),
    svg("path", { d: stairs.join("") }),
  );

  // Points too close to their neighbour stay on the line, and get no button.
  const letters = Math.max(
    3,
    ...points.flatMap(({ material, life_lost }) => [signed(material).length, number(life_lost).length]),
  );
  let taken = Infinity;
  const apart = points.toReversed().filter((point) => {
    const fits = taken - x(point.life_lost) >= (100 * (letters + 1)) / (lettersAcross - letters);
    if (fits) taken = x(point.life_lost);
    return fits;
  });
  const marks = apart.toReversed().flatMap((point) => {
    const label = `${signed(point.material)} material for ${number(point.life_lost)} life`;
    const attributes = {
      type: "button",
      "aria-label": label,
      title: label,
      "aria-current": isShown(point) && "true",
      "data-key": `point-${point.life_lost}`,
      click: () => choose(point),
    };
    const button = html("button", attributes, html("span", {}, signed(point.material)));
    const tick = html("span", { class: "tick", "aria-hidden": "true" }, number(point.life_lost));
    button.style.left = tick.style.left = `${x(point.life_lost)}%`;
    button.style.top = `${100 - y(point.material)}%`;
    return [button, tick];
  });
  const plot = html("div", { class: "plot" }, line, marks);
  plot.style.marginInline = `${0.5 + letters / 5}rem`;
  const advice =
    points.length > 1
      ? "The most material that you keep, yours less theirs. Choose a point to see its block."
      : "One block keeps both the most life and the most material.";
  return html(
    "div",
    { class: "panel" },
    html("h2", {}, "What life costs"),
    html(
      "p",
      { class: "hint" },
      complete ? advice : "Time ran out, so the points that lose the least life are missing.",
    ),
    points.length > 1 && [plot, html("p", { class: "caption" }, "life lost")],
  );
}
