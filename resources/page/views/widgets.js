// The small things that every screen is made of.

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Button, Person } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { onTick } from "../ticker.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { Fragment, h } from "../vendor/preact.js";

const HUES = 8;
const SHAPES = [
  "M0-.88a.88.88 0 1 0 0 1.76a.88.88 0 1 0 0-1.76",
  "M-.8-.8H.8V.8H-.8z",
  "M0-1.15 1 .58H-1z",
  "M0-1.12 1.12 0 0 1.12-1.12 0z",
  "M0-1.2.31-.42 1.14-.37.49.16.71.97 0 .52-.71.97-.49.16-1.14-.37-.31-.42z",
  "M-1-.36H1V.36H-1zM-.36-1H.36V1H-.36z",
  "M0-1a1 1 0 1 0 0 2a1 1 0 1 0 0-2M0-.52a.52.52 0 1 1 0 1.04a.52.52 0 1 1 0-1.04",
  "M0 1.15 1-.58H-1z",
];

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * The class that gives an element a player's colour. Without one, it is the game's pink.
 * @param {number | null | undefined} colour
 */
export function hue(colour) {
  return typeof colour === "number" ? `hue-${colour % HUES}` : "hue-none";
}

/**
 * Reads a value that changes with time, and draws the component again whenever it has.
 * @template T
 * @param {() => T} read
 */
export function usePolled(read) {
  const [, setValue] = useState(read);
  const latest = useRef(read);
  latest.current = read;
  useEffect(() => onTick(() => setValue(latest.current())), []);
  return read();
}

/**
 * Colour never stands alone. Eight shapes, dark or light, on a disc or a square, tell 32 players apart.
 * @param {{ colour: number, tint?: number | null }} props
 */
export function Avatar({ colour, tint }) {
  const style = Math.floor(colour / HUES);
  return h(
    "svg",
    {
      class: classes("avatar", hue(tint ?? colour), style % 2 === 1 && "inverse"),
      viewBox: "-1 -1 2 2",
      "aria-hidden": true,
    },
    h("rect", { x: -0.92, y: -0.92, width: 1.84, height: 1.84, rx: style > 1 ? 0.35 : 0.92 }),
    h("path", { d: SHAPES[colour % HUES], transform: "scale(.48)" }),
  );
}

/**
 * They shrink at every third letter, since a change of size costs a slow phone a frame.
 * @param {{ text: string, class?: string }} props
 */
export function Tiles({ text, class: more }) {
  const letters = [...text];
  return h(
    "span",
    {
      class: classes("tiles", more),
      style: { "--count": 3 * Math.ceil(Math.max(letters.length, 4) / 3) },
      role: "img",
      "aria-label": text,
    },
    letters.map((letter) => h("span", { class: "tile" }, letter)),
  );
}

/** @param {{ title: string, onClose: () => void, hasAnswers?: boolean, children?: ComponentChildren }} props */
export function Sheet({ title, onClose, hasAnswers, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const onClick = (/** @type {Event} */ event) => event.target === dialog.current && onClose();
  return h(
    "dialog",
    { ref: dialog, onClose, onClick, "aria-label": title },
    h(
      "div",
      { class: "sheet" },
      h("h2", { tabIndex: -1, autofocus: true }, title),
      children,
      !hasAnswers && h("button", { onClick: onClose }, captions.close),
    ),
  );
}

/**
 * A button that the gateway has made. While its last press is unanswered another does nothing, so a double tap counts once.
 * @param {{ table: Table, button: Button, class?: string, onDone?: () => void, children?: ComponentChildren }} props
 */
export function ActionButton({ table, button, class: more, onDone, children }) {
  const [isAsking, setAsking] = useState(false);
  const { caption, actions, ask, primary, chosen, isOn } = button;
  const isPending = table.pending.some((sent) => actions.some((action) => action.type === sent.type && !sent.move));
  const send = () => {
    setAsking(false);
    if (!isPending && !chosen) for (const action of actions) table.act(action);
    onDone?.();
  };
  const properties = {
    class: classes(more, primary && "primary", isPending && "pending"),
    disabled: !actions.length,
    "aria-pressed": chosen ?? isOn,
    "aria-label": children ? caption : undefined,
    onClick: () => (ask && !chosen ? setAsking(true) : send()),
  };
  const close = () => setAsking(false);
  return h(
    Fragment,
    null,
    h("button", properties, children ?? caption),
    isAsking &&
      ask?.atStake &&
      h(
        Sheet,
        { title: ask.title, onClose: close, hasAnswers: true },
        h("p", null, ask.atStake),
        h(
          "div",
          { class: "row" },
          h("button", { onClick: close }, ask.no),
          h("button", { class: "primary", onClick: send }, ask.yes),
        ),
      ),
  );
}

/** @param {{ table: Table, buttons: Button[], class?: string, label?: string }} props */
export function Buttons({ table, buttons, class: more = "row", label }) {
  if (!buttons.length) return null;
  return h(
    "div",
    { class: more, role: label ? "group" : undefined, "aria-label": label },
    buttons.map((button) => h(ActionButton, { key: button.caption, table, button })),
  );
}

/** @param {{ person: Person }} props */
export function PersonLine({ person }) {
  return h(
    Fragment,
    null,
    person.rank && h("span", { class: "rank" }, person.rank),
    h(Avatar, { colour: person.colour, tint: person.tint }),
    h(
      "span",
      { class: "who" },
      h("bdi", { class: "name" }, person.name),
      person.note && h("small", { class: person.tone ?? "muted" }, person.note),
    ),
    typeof person.points === "number" && h("b", { class: "points" }, person.points),
  );
}

/** @param {{ table: Table, people: Person[], class?: string, label?: string }} props */
export function People({ table, people, class: more, label = captions.players }) {
  return h(
    "ul",
    { class: classes("people", more), "aria-label": label },
    people.map((person) =>
      h(
        "li",
        { key: person.id, class: classes("person", hue(person.tint ?? person.colour), person.me && "me") },
        h(PersonLine, { person }),
        person.remove && h(ActionButton, { table, button: person.remove, class: "icon" }, "×"),
      ),
    ),
  );
}

/**
 * A paragraph, unless it would be empty.
 * @param {string | undefined} text
 * @param {string} [more]
 */
export function line(text, more = "muted") {
  return text ? h("p", { class: more }, text) : null;
}
