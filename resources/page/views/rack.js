// A player's tiles in Word Jumble. The slots show at once what the player wants, and moves make the table follow.

/** @import { Move, Rack as RackPart } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { play } from "../sounds.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Clock } from "./turn.js";
import { ActionButton, classes, line, usePolled } from "./widgets.js";

const RETRY_EVERY = 500;

/**
 * Tells equal letters apart: the second A of a word is "A1". A gap stays empty.
 * @param {string[]} letters
 */
function named(letters) {
  return letters.map((letter, at) => letter && letter + count(letters.slice(0, at), letter));
}

/** @type {(letters: string[], letter: string) => number} */
const count = (letters, letter) => letters.filter((one) => one === letter).length;

/** @param {string} tile */
const letterOf = (tile) => tile.slice(0, -1);

/**
 * @param {Table} table
 * @param {RackPart} rack
 * @returns {Move[]}
 */
function pendingMoves(table, rack) {
  return table.pending.flatMap(({ move }) => (move?.round === rack.card ? [move] : []));
}

/**
 * The letter in each slot, once the table has made the moves that are on their way.
 * @param {Table} table
 * @param {RackPart} rack
 */
function expected(table, rack) {
  const laid = Array.from({ length: rack.slots }, (_, slot) => ([...rack.laid][slot] ?? "").trim());
  for (const { type, slot = 0, tiles = "" } of pendingMoves(table, rack)) {
    if (type === "lay" || type === "take") laid[slot] = tiles;
  }
  return laid;
}

/**
 * A letter whose black tiles are all taken keeps its slot, and is laid as soon as one comes back.
 * @param {Table} table
 * @param {string[]} tiles
 */
function makeTableFollow(table, tiles) {
  const { rack } = table.parts;
  if (!rack || table.secondsLeft === 0 || hasCalled(table, rack)) return;
  const laid = expected(table, rack);
  const wanted = tiles.map(letterOf);
  for (const [slot, letter] of wanted.entries()) {
    if (laid[slot] && laid[slot] !== letter) {
      table.play({ type: "take", round: rack.card, slot });
      laid[slot] = "";
    }
  }
  for (const [slot, letter] of wanted.entries()) {
    if (letter && !laid[slot] && count(laid, letter) < (rack.allowed[letter] ?? 0)) {
      table.play({ type: "lay", round: rack.card, tiles: letter, slot });
      laid[slot] = letter;
    }
  }
}

/** @type {(table: Table, rack: RackPart) => boolean} */
const hasCalled = (table, rack) => pendingMoves(table, rack).some(({ type }) => type === "done" || type === "pass");

/**
 * The slots, with the spaces, hyphens and apostrophes that stand ready between them.
 * @template Slot
 * @param {string} frame
 * @param {Slot[]} slots
 */
function framed(frame, slots) {
  const rest = [...slots];
  return frame ? [...frame].map((sign) => (sign === "_" ? rest.shift() : h("b", { class: "sign" }, sign))) : slots;
}

/** @param {{ table: Table, rack: RackPart, orders: string[], hint: string }} props */
export function Rack({ table, rack, orders, hint }) {
  const [order, setOrder] = useState(0);
  const mine = named([...(orders[order % orders.length] ?? "")]);
  const [slots, setSlots] = useState(() => {
    const laid = named(expected(table, rack));
    return laid.every((tile) => !tile || mine.includes(tile)) ? laid : laid.map(() => "");
  });
  const latest = useRef(slots);
  useEffect(() => {
    const follow = () =>
      table.parts.rack?.card === rack.card &&
      table.parts.rack.attempt === rack.attempt &&
      makeTableFollow(table, latest.current);
    follow();
    const timer = setInterval(follow, RETRY_EVERY);
    return () => clearInterval(timer);
  }, [table, JSON.stringify(rack.allowed)]);

  const arrange = (/** @type {(tiles: string[]) => string[]} */ change) => {
    if (hasCalled(table, rack)) return;
    latest.current = change(latest.current);
    setSlots(latest.current);
    makeTableFollow(table, latest.current);
    play("tile");
  };
  const lay = (/** @type {string} */ tile) =>
    arrange((tiles) =>
      tiles.includes(tile) ? tiles : tiles.map((one, slot) => (slot === tiles.indexOf("") ? tile : one)),
    );
  const take = (/** @type {string} */ tile) => arrange((tiles) => tiles.map((one) => (one === tile ? "" : one)));
  const call = (/** @type {string} */ type) => () =>
    hasCalled(table, rack) || table.play({ type, round: rack.card });

  const laid = expected(table, rack);
  const awaited = slots.find((tile, slot) => tile && !laid[slot]);
  const isBlack = (/** @type {number} */ slot) => laid.slice(0, slot).includes(laid[slot] ?? "");
  const slot = (/** @type {string} */ tile, /** @type {number} */ at) =>
    h(
      "button",
      {
        class: classes(
          "tile",
          !tile ? "empty" : !laid[at] ? "awaited" : isBlack(at) && rack.pool.length > 0 && "black",
        ),
        "aria-label": tile ? undefined : captions.empty_slot,
        onClick: () => tile && take(tile),
      },
      letterOf(tile),
    );
  const spare = (/** @type {string} */ tile) =>
    h(
      "button",
      { key: tile, class: "tile", disabled: slots.includes(tile), onClick: () => lay(tile) },
      letterOf(tile),
    );
  const isStuck = usePolled(() => table.stopwatch.elapsed >= (table.parts.rack?.hint?.at ?? Infinity));
  const style = {
    "--count": rack.frame.length || rack.slots,
    "--across": rack.slots > 7 ? Math.ceil(rack.slots / 2) : rack.slots,
  };
  const isSpelled = !awaited && mine.every((tile) => slots.includes(tile));
  const pool = rack.pool.map(({ tile, left }) =>
    h("span", null, h("span", { class: "tile black" }, tile), ` × ${left}`),
  );

  return h(
    "div",
    { class: "hand", style },
    h(
      "div",
      { class: "tiles slots", role: "group", "aria-label": captions.your_word },
      framed(rack.frame, slots.map(slot)),
    ),
    h(
      "div",
      { class: "advice" },
      h(
        "div",
        { role: "status" },
        awaited ? line(rack.pool.find(({ tile }) => tile === letterOf(awaited))?.taken, "bad") : line(hint),
      ),
      pool.length > 0 && h("p", { class: "pool muted" }, captions.black_tiles, pool),
    ),
    line(rack.about, "about centred"),
    h("div", { class: "spares", role: "group", "aria-label": captions.your_tiles }, mine.map(spare)),
    h(
      "div",
      { class: "row tools" },
      orders.length > 1 && h("button", { onClick: () => setOrder(order + 1) }, captions.reshuffle),
      h("button", { onClick: () => arrange((tiles) => tiles.map(() => "")) }, captions.clear),
      h("button", { onClick: call("pass") }, captions.pass),
      isStuck && rack.hint && h(ActionButton, { table, button: rack.hint.button }),
    ),
    h(
      "div",
      { class: "row main" },
      h(
        "button",
        { class: classes(isSpelled && "primary", hasCalled(table, rack) && "pending"), onClick: call("done") },
        captions.done,
      ),
      h(Clock, { table }),
    ),
  );
}
