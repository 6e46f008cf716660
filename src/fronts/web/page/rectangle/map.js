// The map of won and lost sizes, with the game's path on it. The engine picks the rows and columns, and may skip some.
import { html, svg } from "../shell/dom.js";

const extent = 280;

/** @param {string} length */
const short = (length) => (length.length <= 4 ? length : `≈${Number(length).toExponential(0).replace("+", "")}`);

/**
 * The indices of `axis` before which sizes are skipped.
 * @param {string[]} axis
 */
function breaks(axis) {
  return [...axis.keys()].filter((at) => at > 0 && BigInt(axis[at]) !== BigInt(axis[at - 1]) + 1n);
}

/**
 * The indices of `axis` that get a label, far enough apart to be read.
 * @param {string[]} axis
 * @param {number} cell
 */
function labelled(axis, cell) {
  const last = axis.length - 1;
  const round = [...axis.keys()].filter((at) => at === 0 || ((at + 1) % 5 === 0 && Number(axis[at]) === at + 1));
  return [...round.filter((at) => (last - at) * cell > 44), last];
}

/**
 * @param {RectangleGame} played
 * @param {(ply: number) => boolean} isYours
 */
export function drawMap({ map, path }, isYours) {
  const { widths, heights } = map;
  const cell = Math.min(24, extent / Math.max(widths.length, heights.length));
  const [width, height] = [widths.length * cell, heights.length * cell];
  const cells = map.rows.flatMap((row, y) =>
    [...row].map((outcome, x) =>
      svg(
        "rect",
        {
          class: outcome === "L" ? "lost" : "won",
          x: x * cell + 0.5,
          y: y * cell + 0.5,
          width: cell - 1,
          height: cell - 1,
          rx: 1.5,
        },
        svg("title", {}, `${widths[x]} × ${heights[y]}: ${outcome === "L" ? "lost" : "won"} for the player to move`),
      ),
    ),
  );
  const stops = path
    .map(([across, down], ply) => ({
      ply,
      x: (widths.indexOf(across) + 0.5) * cell,
      y: (heights.indexOf(down) + 0.5) * cell,
    }))
    .slice(map.first_ply);
  const radius = Math.max(3, cell * 0.27);
  const marks = stops.map(({ ply, x, y }) =>
    isYours(ply)
      ? svg("circle", { class: "you", cx: x, cy: y, r: radius })
      : svg("path", {
          class: "engine",
          d: `M${x} ${y - radius * 1.3}l${radius * 1.3} ${radius * 1.3}L${x} ${y + radius * 1.3}L${x - radius * 1.3} ${y}z`,
        }),
  );
  const gaps = [
    ...breaks(widths).map((x) => `M${x * cell} 0V${height}`),
    ...breaks(heights).map((y) => `M0 ${y * cell}H${width}`),
  ];
  const left = 26 + 7 * short(heights[heights.length - 1]).length;
  const picture = svg(
    "svg",
    {
      class: "map",
      viewBox: `${-left} -34 ${width + left + 18} ${height + 38}`,
      role: "img",
      "aria-label": "Won and lost sizes. The path is listed under Moves.",
    },
    cells,
    svg("path", { class: "gap", d: gaps.join("") }),
    svg("polyline", { points: stops.map(({ x, y }) => `${x},${y}`).join(" ") }),
    marks,
    svg("text", { x: width / 2, y: -22, "text-anchor": "middle" }, "width"),
    svg("text", { transform: `translate(${12 - left} ${height / 2}) rotate(-90)`, "text-anchor": "middle" }, "height"),
    labelled(widths, cell).map((x) =>
      svg("text", { x: (x + 0.5) * cell, y: -6, "text-anchor": "middle" }, short(widths[x])),
    ),
    labelled(heights, cell).map((y) =>
      svg("text", { x: -6, y: (y + 0.5) * cell + 4, "text-anchor": "end" }, short(heights[y])),
    ),
  );
  const key = [
    ["lost", "Mover loses"],
    ["won", "Mover wins"],
    ["you", "You to move"],
    ["engine", "Engine to move"],
  ];
  return [
    html("h2", {}, "Map of sizes"),
    picture,
    html(
      "ul",
      { class: "key" },
      key.map(([kind, meaning]) => html("li", { class: kind }, meaning)),
    ),
    gaps.length > 0 && html("p", { class: "hint" }, "Dashes mark where sizes are skipped."),
  ];
}
