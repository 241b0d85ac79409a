// The screens of a phone that has no seat: one field and one tap, or why not.

/** @import { Closed, Door as DoorPart } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { recall } from "../storage.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Avatar, line, Tiles, usePolled } from "./widgets.js";

export const UNREACHABLE_AFTER = 8;
const COLOURS = [
  captions.orange,
  captions.blue,
  captions.purple,
  captions.green,
  captions.yellow,
  captions.pink,
  captions.turquoise,
  captions.lime,
];

/** @param {{ text: string }} props */
export function Logo({ text }) {
  const words = text.toUpperCase().split(" ");
  return h(
    "h1",
    { class: "logo hue-none" },
    words.map((word) => h(Tiles, { text: word })),
  );
}

/** @param {{ table: Table, door: DoorPart }} props */
export function Door({ table, door }) {
  const [name, setName] = useState(/** @type {string} */ (recall("name") ?? ""));
  const [picked, setPicked] = useState(-1);
  const colour = door.colours.includes(picked) ? picked : (door.colours[0] ?? 0);
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    table.sitDown(name.trim(), colour);
  };
  const field = {
    value: name,
    maxLength: door.longestName,
    required: true,
    pattern: ".*\\S.*",
    autocomplete: "nickname",
    autocapitalize: /** @type {const} */ ("words"),
    enterkeyhint: /** @type {const} */ ("go"),
    spellcheck: false,
    onInput: (/** @type {Event} */ event) => setName(/** @type {HTMLInputElement} */ (event.target).value),
  };
  const choice = (/** @type {number} */ one) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": COLOURS[one],
        "aria-pressed": one === colour,
        onClick: () => setPicked(one),
      },
      h(Avatar, { colour: one }),
    );
  return h(
    "form",
    { class: "door", onSubmit },
    h("div", null, h(Logo, { text: door.game }), line(door.about, "muted centred")),
    h(
      "div",
      { class: "column" },
      h("label", null, captions.your_name, h("input", field)),
      h(
        "div",
        { class: "colours", role: "group", "aria-label": captions.colour },
        door.colours.slice(0, 6).map(choice),
      ),
      h("button", { class: "primary large" }, captions.sit_down),
      door.hasDownloads && h("a", { href: "/get" }, captions.get_the_app),
    ),
  );
}

/** @param {{ table: Table }} props */
export function Connecting({ table }) {
  const isLate = usePolled(() => table.link.silence > UNREACHABLE_AFTER);
  return h(
    "main",
    { class: "door" },
    h(Logo, { text: "LAN Words" }),
    h("p", { class: "sentence", role: "status" }, isLate ? captions.unreachable : captions.connecting),
  );
}

/** @param {{ table: Table, closed: Closed }} props */
export function ClosedDoor({ table, closed }) {
  const { wayOn } = closed;
  const caption = { retry: captions.try_again, door: captions.sit_down_again, other: captions.join_this_table };
  const onClick = () => (wayOn === "other" ? location.replace("/") : table.retry());
  return h(
    "main",
    { class: "door" },
    h(Logo, { text: "LAN Words" }),
    h(
      "div",
      { class: "column" },
      h("p", { class: "sentence", role: "alert" }, closed.why),
      wayOn && h("button", { class: "primary large", onClick }, caption[wayOn]),
    ),
  );
}
