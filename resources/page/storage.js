// The phone's disk: its seat at one table, and all that it has done there and the table may still lack.

/** @import { Action, Move } from "./parts.js" */

/**
 * @typedef {{ round: string, attempt: string, moves: [number, Move][], over: boolean }} Turn
 * @typedef {object} Seat
 * @property {string} secret Gateways learn it, so it is made for one table.
 * @property {string} name Empty until the player sits down.
 * @property {number} colour
 * @property {number} counter The last number given to a claim or an action.
 * @property {[number, Action][]} outbox
 * @property {Turn[]} turns The latest last.
 * @property {object | null} place
 * @property {{ key: string, started: number } | null} timer
 */

const PREFIX = "seat-1:";
const MAX_TABLES = 8;

/** @param {number} bytes */
export function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

/**
 * The stored value, if the browser lets the page have storage at all.
 * @param {string} key
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Without storage the page plays on from memory.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

/** The invitation, and after it the seat: storage belongs to one address, and a scanner app may lose it. */
export function readFragment() {
  const [invitation = "", secret = "", name = ""] = location.hash.slice(1).split("/");
  const hasSeat = /^[0-9a-f]{64}$/.test(secret);
  return {
    invitation: invitation.slice(0, 64),
    secret: hasSeat ? secret : "",
    name: hasSeat ? (new URLSearchParams(`name=${name}`).get("name") ?? "").slice(0, 32) : "",
  };
}

/**
 * @param {string} invitation
 * @param {Seat} seat
 */
export function fragment(invitation, seat) {
  return seat.name ? `#${invitation}/${seat.secret}/${encodeURIComponent(seat.name)}` : `#${invitation}`;
}

/**
 * The seat that this phone has at a table, or a new one.
 * @param {string} invitation
 * @returns {Seat}
 */
export function loadSeat(invitation) {
  const given = readFragment();
  const stored = recall(PREFIX + invitation);
  if (stored && (stored.secret === given.secret || !given.secret)) return stored;
  const secret = given.secret || randomHex(32);
  return { secret, name: given.name, colour: 0, counter: 0, outbox: [], turns: [], place: null, timer: null };
}

/**
 * @param {string} invitation
 * @param {Seat} seat
 */
export function saveSeat(invitation, seat) {
  remember(PREFIX + invitation, seat);
}

/**
 * Forgets the seats at all but the last few tables.
 * @param {string} invitation
 */
export function forgetOldSeats(invitation) {
  /** @type {string[]} */
  const tables = [
    ...(recall("tables") ?? []).filter((/** @type {string} */ one) => one !== invitation),
    invitation,
  ];
  remember("tables", tables.slice(-MAX_TABLES));
  for (const old of tables.slice(0, -MAX_TABLES)) localStorage.removeItem(PREFIX + old);
}
