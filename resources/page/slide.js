// Turns the track of a finger into a walk. Points are in the board's own measure: neighbours are 1 apart.

/** @import { Board } from "./parts.js" */
/** @typedef {[number, number]} Point */

/**
 * The place under a point, or -1.
 * @param {Board} board
 * @param {Point} point
 */
export function placeAt(board, [x, y]) {
  return board.centres.findIndex((centre) => Math.hypot(centre[0] - x, centre[1] - y) < board.pressRadius);
}

/**
 * @param {Board} board
 * @param {number[]} walk
 * @param {number} place
 */
export function canFollow(board, walk, place) {
  const last = walk.at(-1);
  return walk.length < board.longest && (last === undefined || Boolean(board.neighbours[last]?.includes(place)));
}

/**
 * The walk after the finger has moved along a line. It takes all that the line crosses, so no flick is too fast.
 * @param {Board} board
 * @param {number[]} walk
 * @param {Point} from
 * @param {Point} to
 */
export function slid(board, walk, from, to) {
  const crossed = board.centres
    .map((centre, place) => ({ place, when: entry(from, to, centre, board.slideRadius) }))
    .filter(({ when }) => when >= 0 && when <= 1)
    .sort((one, other) => one.when - other.when);
  let longer = walk;
  for (const { place } of crossed) if (canFollow(board, longer, place)) longer = [...longer, place];
  return longer;
}

/**
 * How far along a line it enters a circle from outside. Negative or NaN if it never does.
 * @param {Point} from
 * @param {Point} to
 * @param {Point} centre
 * @param {number} radius
 */
function entry(from, to, centre, radius) {
  const [dx, dy, fx, fy] = [to[0] - from[0], to[1] - from[1], from[0] - centre[0], from[1] - centre[1]];
  const [a, b, c] = [dx * dx + dy * dy, dx * fx + dy * fy, fx * fx + fy * fy - radius * radius];
  return c <= 0 ? -1 : (-b - Math.sqrt(b * b - a * c)) / a;
}
