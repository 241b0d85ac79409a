// What surrounds every screen at the table: its heading and menu, notes in passing, and the 3-2-1.

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Note } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { hasSound, play, setSound } from "../sounds.js";
import { useEffect, useLayoutEffect, useMemo, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { UNREACHABLE_AFTER } from "./door.js";
import { ActionButton, Buttons, classes, hue, line, People, Sheet, usePolled } from "./widgets.js";

const MENTION_AFTER = 2;
const NOTE_STAYS = 3000;
const DOUBLE_TAP = 600;
const MAX_NOTES = 3;

/**
 * The menu shows what `more` makes first.
 * @param {{ table: Table, title?: string, more?: (close: () => void) => ComponentChildren }} props
 */
export function Header({ table, title, more }) {
  const [isOpen, setOpen] = useState(false);
  const [sound, showSound] = useState(hasSound);
  const trouble = usePolled(() => {
    const { silence } = table.link;
    return silence > UNREACHABLE_AFTER
      ? captions.unreachable
      : silence > MENTION_AFTER
        ? captions.reconnecting
        : "";
  });
  const { frame } = table.parts;
  if (!frame) return null;
  const close = () => setOpen(false);
  const toggleSound = () => {
    setSound(!sound);
    showSound(!sound);
  };
  const goOn = () => table.link.send({ type: "go-on" });
  const note = trouble || frame.note;
  return h(
    "header",
    null,
    h("p", { class: classes("title", note && "trouble") }, note || title || frame.title),
    h("span", { class: "unseen", role: "status" }, note),
    frame.offersGoOn && h("button", { class: "primary", onClick: goOn }, captions.go_on),
    h("button", { class: "icon menu", "aria-label": captions.menu, onClick: () => setOpen(true) }, h("span", null)),
    isOpen &&
      h(
        Sheet,
        { title: frame.game, onClose: close },
        more?.(close),
        h(
          "ul",
          { class: "rules", "aria-label": captions.rules },
          frame.rules.map((rule) => h("li", null, rule)),
        ),
        h(
          "div",
          { class: "row" },
          h("button", { "aria-pressed": sound, onClick: toggleSound }, captions.sound),
          h(ActionButton, { table, button: frame.leave, onDone: close }),
        ),
      ),
  );
}

/** @param {{ table: Table }} props */
export function Reactions({ table }) {
  return h(Buttons, { table, buttons: table.parts.frame?.reactions ?? [], class: "row reactions" });
}

/** @param {{ table: Table }} props */
export function Ballot({ table }) {
  const { ballot } = table.parts;
  if (!ballot) return null;
  return h(
    "section",
    { class: "panel ballot", role: "alert" },
    line(ballot.question, ""),
    h(Buttons, { table, buttons: ballot.buttons }),
  );
}

/**
 * One line, which opens the whole table. At the end of a match that is open from the start.
 * @param {{ table: Table }} props
 */
export function Standings({ table }) {
  const { standings } = table.parts;
  if (!standings) return null;
  return h(
    "details",
    { class: "panel standings", open: standings.endsMatch || undefined },
    h("summary", null, standings.line),
    h(People, { table, people: standings.rows, label: captions.standings }),
  );
}

/**
 * The footer of any game's results.
 * @param {{ table: Table }} props
 */
export function NextSteps({ table }) {
  const { next } = table.parts;
  // It appears under the thumb that has pressed Done or Skip, and a double tap must not start a round.
  const appeared = useMemo(() => performance.now(), []);
  const isNew = usePolled(() => performance.now() - appeared < DOUBLE_TAP);
  useEffect(() => {
    const timer = setInterval(() => document.querySelector("dialog") || table.moveIfStranded(), 5000);
    return () => clearInterval(timer);
  }, [table]);
  if (!next) return null;
  return h(
    "footer",
    { class: classes(isNew && "is-new") },
    h(Ballot, { table }),
    h(Reactions, { table }),
    next.news && line(next.note, "news centred"),
    h(Buttons, { table, buttons: next.buttons, class: "row main" }),
  );
}

/** @param {{ startsIn: number }} props */
export function Countdown({ startsIn }) {
  const ends = useMemo(() => performance.now() + 1000 * startsIn, [startsIn]);
  const number = usePolled(() => Math.min(3, Math.max(1, Math.ceil((ends - performance.now()) / 1000))));
  useEffect(() => play("tick"), [number]);
  return h("div", { class: "countdown", role: "alert" }, h("b", { key: number }, number));
}

/** @param {{ table: Table }} props */
export function Notes({ table }) {
  const [notes, setNotes] = useState(/** @type {Note[]} */ ([]));
  useLayoutEffect(() => {
    table.onNote = (note) => {
      if (note.kind === "go" || note.kind === "call") play(note.kind);
      setNotes((shown) => [...shown, note].slice(-MAX_NOTES));
      setTimeout(() => setNotes((shown) => shown.filter((one) => one !== note)), NOTE_STAYS);
    };
  }, [table]);
  const isSeen = (/** @type {Note} */ note) => ["refusal", "news", "reaction"].includes(note.kind);
  return h(
    "div",
    { class: "notes", role: "log" },
    notes.map((note) => h("p", { key: note, class: isSeen(note) ? hue(note.colour) : "unseen" }, note.text)),
  );
}
