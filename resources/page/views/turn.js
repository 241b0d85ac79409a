// A turn of Wordz: my words above, the board in the middle, the bin and the clock under the thumb.

/** @import { Board, Parts } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { play, tuneFor } from "../sounds.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { Fragment, h } from "../vendor/preact.js";
import { BoardInput, Letters, REACH, VIEW_BOX } from "./board.js";
import { Header, Reactions } from "./frame.js";
import { ActionButton, Avatar, classes, hue, line, People, Tiles, usePolled } from "./widgets.js";

const HURRY = 10;
const TICKING = 5;
const MAX_RECENT = 12;
const MAX_RACERS = 8;
const BIN = "M-.13-.11-.11.19H.11L.13-.11M-.18-.12H.18M-.06-.12-.05-.19H.05L.06-.12M-.04-.03V.11M.04-.03V.11";

/**
 * @param {Board} board
 * @param {number[]} walk
 */
function spell(board, walk = []) {
  return walk.map((place) => board.letters[place]).join("");
}

/**
 * The latest first: those that this phone holds, and any others that the table has.
 * @param {Table} table
 */
function myWords({ parts: { board, words = {} }, turn }) {
  const entered = board && turn ? turn.moves.map(([, move]) => spell(board, move.path ?? [])) : [];
  return [...new Set([...Object.keys(words), ...entered])].reverse();
}

/** @param {{ table: Table, state: NonNullable<Parts["turn"]> }} props */
export function Turn({ table, state }) {
  const { board, racers = [], frame } = table.parts;
  const { turn } = table;
  if (board && turn && !turn.over) {
    const finish = (/** @type {() => void} */ close) => () => {
      close();
      table.finish(turn);
    };
    return h(
      "main",
      { class: classes("turn", hue(frame?.colour)) },
      h(Header, {
        table,
        title: state.tally,
        more: (close) => h("button", { onClick: finish(close) }, captions.finish_early),
      }),
      h(Words, { table, words: myWords(table).slice(0, MAX_RECENT), class: "recent" }),
      h(
        "p",
        { class: "racers", "aria-hidden": true },
        racers
          .filter((one) => !one.me && typeof one.points === "number")
          .sort((one, other) => (other.points ?? 0) - (one.points ?? 0))
          .slice(0, MAX_RACERS)
          .map((one) => h("span", { key: one.id }, h(Avatar, { colour: one.colour, tint: one.tint }), one.points)),
      ),
      h(Entry, { table, board }),
    );
  }
  return h(
    "main",
    { class: "screen" },
    h(Header, { table }),
    h(
      "div",
      { class: "body" },
      h("h1", { role: "status" }, state.waiting),
      state.looksOn
        ? board && h("div", { class: "board watched" }, h(Letters, { board, walk: [] }))
        : h("section", { class: "panel" }, h("h2", null, state.tally), h(Words, { table, words: myWords(table) })),
      h(People, { table, people: racers, class: racers.length > 6 ? "crowd" : "" }),
    ),
    h("footer", null, h(Reactions, { table }), state.stop && h(ActionButton, { table, button: state.stop })),
  );
}

/** @param {{ table: Table, words: string[], class?: string }} props */
function Words({ table, words, class: more }) {
  return h(
    "ul",
    { class: classes("words", more), "aria-label": captions.your_words },
    words.map((word) => {
      const mark = table.parts.words?.[word];
      const note = h("small", { class: mark?.tone ?? "muted" }, mark?.note ?? captions.sending);
      return h("li", { key: word, class: mark ? "safe" : "sent" }, word, " ", note);
    }),
  );
}

/** @param {{ table: Table, board: Board }} props */
function Entry({ table, board }) {
  const [walk, setWalk] = useState(/** @type {number[]} */ ([]));
  const [last, setLast] = useState({ word: "", hint: captions.how_to_slide, isRefused: false });
  const bin = useRef(/** @type {HTMLButtonElement | null} */ (null));

  const onEnter = (/** @type {number[]} */ path) => {
    const word = spell(board, path);
    const hint =
      path.length < board.shortest ? board.tooShort : myWords(table).includes(word) ? captions.already_entered : "";
    const isRefused = Boolean(hint) || !table.addToTurn({ type: "enter", path });
    play(isRefused ? "strike" : tuneFor(word));
    setLast({ word, hint, isRefused });
    setWalk([]);
  };

  const verdict = table.parts.words?.[last.word]?.spoken;
  return h(
    Fragment,
    null,
    h(Tray, { word: spell(board, walk), last, onEnter: () => onEnter(walk) }),
    h("span", { class: "unseen", role: "status" }, last.hint || (verdict && `${last.word}, ${verdict}`)),
    h("div", { class: "board" }, h(Ring, { table }), h(BoardInput, { board, walk, onWalk: setWalk, onEnter, bin })),
    h(
      "div",
      { class: "corners" },
      h(
        "button",
        {
          ref: bin,
          class: classes("bin", walk.length > 0 && "open"),
          "aria-label": captions.bin,
          onClick: () => setWalk([]),
        },
        h("svg", { viewBox: "-.3 -.3 .6 .6", "aria-hidden": true }, h("path", { d: BIN })),
      ),
      h(Clock, { table, asMinutes: true }),
    ),
  );
}

/**
 * The word so far, or else what came of the last.
 * @param {{ word: string, last: { word: string, hint: string, isRefused: boolean }, onEnter: () => void }} props
 */
function Tray({ word, last, onEnter }) {
  if (word) {
    const button = { "aria-label": `${captions.enter_word}: ${word}`, onClick: onEnter };
    return h("div", { class: "tray" }, h("button", button, h(Tiles, { text: word })));
  }
  const { hint, isRefused } = last;
  const tiles = h(Tiles, { text: last.word, class: isRefused ? "refused" : "entered" });
  return h("div", { class: "tray", "aria-hidden": true }, h("div", { key: last }, tiles, line(hint, "muted hint")));
}

/** @param {{ table: Table }} props */
function Ring({ table }) {
  const share = usePolled(() => Math.ceil((400 * (table.secondsLeft ?? 0)) / (table.parts.timer?.seconds ?? 1)));
  const circle = { r: REACH - 0.07, pathLength: 400 };
  return h(
    "svg",
    { class: "ring", viewBox: VIEW_BOX, "aria-hidden": true },
    h("circle", circle),
    h("circle", {
      ...circle,
      class: "left",
      "stroke-dasharray": `${share} 400`,
      transform: "scale(-1 1) rotate(-90)",
    }),
  );
}

/** @param {{ table: Table, asMinutes?: boolean }} props */
export function Clock({ table, asMinutes }) {
  const left = usePolled(() => Math.ceil(table.secondsLeft ?? Number.POSITIVE_INFINITY));
  useEffect(() => {
    if (left <= TICKING && (table.parts.turn || table.parts.rack)) play("tick");
  }, [table, left]);
  const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const shown = Number.isFinite(left) ? (asMinutes ? minutes : left) : "∞";
  return h(
    "b",
    {
      class: classes("clock", left <= HURRY && "hurry"),
      role: "timer",
      "aria-label": `${captions.time_left}: ${shown}`,
    },
    shown,
  );
}
