// The rectangle itself, and the aiming of a cut. Side 0 runs across and side 1 down.
import { fill, html, svg } from "../shell/dom.js";
import { exact } from "../shell/words.js";

const room = [640, 360];
/** Up to this length the squares are drawn. */
const gridLimit = 48n;
/** Doubles only place things on the screen, in steps of one part in so many. */
const fineness = 1000n;

/** @param {(string | bigint)[]} sides */
const isGridded = (sides) => sides.every((side) => BigInt(side) <= gridLimit);

/**
 * How large a square is drawn if `sides` fill the room.
 * @param {string[]} sides
 */
const unitFor = (sides) => Math.min(120, ...sides.map((side, axis) => room[axis] / Number(side)));

/**
 * The position of `path` that sets the scale. A small game keeps one for a while, so that the rectangle is seen to
 * shrink, and takes the next before it is too small to press.
 * @param {string[][]} path
 */
function frameOf(path) {
  return path.reduce((frame, sides) => (isGridded(frame) && unitFor(sides) < 1.6 * unitFor(frame) ? frame : sides));
}

/**
 * @param {string[]} sides
 * @param {string[]} frame
 */
function drawnSize(sides, frame) {
  return sides.map((side) => Math.max(Number(side) * unitFor(frame), isGridded(frame) ? 0 : 32));
}

/**
 * The cut nearest to a point, given from 0 to 1 along each side.
 * @param {bigint[]} lengths
 * @param {number[]} size
 * @param {number[]} point
 * @returns {Cut}
 */
function nearestCut(lengths, size, point) {
  const [across, down] = lengths.map((length, side) => {
    const nearest = (length * BigInt(Math.round(point[side] * Number(fineness))) + fineness / 2n) / fineness;
    const position = nearest < 1n ? 1n : nearest >= length ? length - 1n : nearest;
    // With no lines to aim at, the cut starts from the nearest edge, as scissors would.
    const other = 1 - side;
    const miss = isGridded(lengths)
      ? Math.abs(Number(position) / Number(length) - point[side]) * size[side]
      : Math.min(point[other], 1 - point[other]);
    return { side, position: String(position), miss: length > 1n ? miss : Infinity };
  });
  return across.miss <= down.miss ? across : down;
}

/**
 * @param {RectangleGame} played
 * @param {Cut[]} marked The cuts to mark as winning.
 * @param {((cut: Cut) => void) | null} onCut Null while the user may not cut.
 */
export function drawFigure({ sides, path }, marked, onCut) {
  const lengths = sides.map(BigInt);
  const frame = frameOf(path);
  const [size, outline] = [drawnSize(sides, frame), drawnSize(frame, frame)];

  /** @param {Cut} cut */
  const offset = ({ side, position }) => (size[side] * Number(position)) / Number(sides[side]);
  /** @type {(cut: Cut, overhang: number) => string} */
  const line = (cut, overhang) => {
    const at = offset(cut);
    return cut.side === 0 ? `M${at} ${-overhang}V${size[1] + overhang}` : `M${-overhang} ${at}H${size[0] + overhang}`;
  };
  const grid = lengths.flatMap((length, side) =>
    Array.from({ length: length <= gridLimit ? Number(length) - 1 : 0 }, (_, at) =>
      line({ side, position: String(at + 1) }, 0),
    ),
  );
  const stars = marked.map((cut) =>
    svg("text", { class: "star", x: cut.side === 0 ? offset(cut) : -20, y: cut.side === 0 ? -20 : offset(cut) }, "★"),
  );
  const sheet = svg("rect", { class: "sheet", width: size[0], height: size[1], rx: 3 });
  const aim = svg("path", { class: "aim" });
  const margins = room.map((length, axis) => (length - outline[axis]) / 2 + 32);
  const picture = svg(
    "svg",
    {
      viewBox: `${-margins[0]} ${-margins[1]} ${room[0] + 64} ${room[1] + 48}`,
      role: "img",
      "aria-label": `A rectangle, ${sides.join(" by ")}`,
    },
    svg("rect", { class: "gone", width: outline[0], height: outline[1], rx: 3 }),
    sheet,
    svg("path", { class: "grid", d: grid.join("") }),
    marked.map((cut) => svg("path", { class: "winning", d: line(cut, 8) })),
    stars,
    aim,
  );
  const advice = isGridded(sides) ? "Click a line to cut there." : "Click near an edge to cut across from there.";
  const caption = html("p", { class: "hint aiming" }, onCut && advice);

  /** @param {Cut} cut */
  const preview = (cut) => {
    const rest = lengths[cut.side] - BigInt(cut.position);
    const inside = BigInt(cut.position) > 0n && rest > 0n;
    aim.setAttribute("d", inside ? line(cut, 12) : "");
    fill(
      caption,
      inside && `Into ${exact(cut.position)} and ${exact(String(rest))} ${cut.side === 0 ? "wide" : "high"}`,
    );
  };

  if (onCut) {
    /** @param {MouseEvent} event */
    const aimed = ({ clientX, clientY }) => {
      const box = sheet.getBoundingClientRect();
      const [point, extent] = [
        [clientX - box.left, clientY - box.top],
        [box.width, box.height],
      ];
      /** @param {Cut} cut In pixels. */
      const miss = (cut) => Math.abs((offset(cut) / size[cut.side]) * extent[cut.side] - point[cut.side]);
      const [starred] = marked.toSorted((a, b) => miss(a) - miss(b));
      const nearest = nearestCut(lengths, size, [point[0] / extent[0], point[1] / extent[1]]);
      // A starred line is thicker than the others, and on a large rectangle it is the only one drawn.
      const pull = isGridded(sides) ? 4 : 14;
      return starred && miss(starred) <= pull ? starred : nearest;
    };
    sheet.classList.add("live");
    sheet.addEventListener("pointermove", (event) => preview(aimed(event)));
    sheet.addEventListener("pointerleave", () => aim.removeAttribute("d"));
    sheet.addEventListener("click", (event) => onCut(aimed(event)));
  }
  return { element: html("div", { class: "figure" }, picture, caption), preview };
}
