// The clock by which results unfold in step with the other screens, and the podium that ends a match.

/** @import { Podium as PodiumPart } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { play } from "../sounds.js";
import { useEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Header } from "./frame.js";
import { Avatar, classes, hue, usePolled } from "./widgets.js";

const MAX_MARKS = 3;

/**
 * Returns the time of the last beat that is due, and a way to skip. At the end that time is Infinity, and it stays
 * so: words that arrive late do not start the show again. A podium follows after `seconds`.
 * @param {Table} table
 * @param {number[]} beats
 * @param {number} seconds
 * @param {PodiumPart | undefined} podium
 * @returns {[number, () => void]}
 */
export function useShow(table, beats, seconds, podium) {
  const began = useMemo(() => Date.now() - 1000 * (table.parts.age ?? 0), []);
  const [isSkipped, setSkipped] = useState(false);
  const isOver = useRef(false);
  const all = [...beats, seconds, ...(podium?.steps ?? []).map((step) => seconds + step.at)];
  const beat = usePolled(() => {
    const elapsed = (Date.now() - began) / 1000;
    isOver.current ||= elapsed >= seconds + (podium?.awardsAt ?? 0);
    return isOver.current ? Infinity : Math.max(0, ...all.filter((at) => at <= elapsed));
  });
  return [isSkipped ? Infinity : beat, () => setSkipped(true)];
}

/**
 * The podium alone, while it rises.
 * @param {{ table: Table, podium: PodiumPart, elapsed: number, skip: () => void }} props
 */
export function Ceremony({ table, podium, elapsed, skip }) {
  useEffect(() => {
    if (elapsed > 0) play("long");
  }, [elapsed]);
  return h(
    "main",
    { class: "screen results" },
    h(Header, { table }),
    h("div", { class: "body" }, h("h1", null, podium.question), h(Podium, { podium, elapsed: elapsed + 0.001 })),
    h("footer", null, h("button", { onClick: skip }, captions.skip)),
  );
}

/** @param {{ podium: PodiumPart, elapsed: number }} props */
export function Podium({ podium, elapsed }) {
  const steps = podium.steps
    .filter((step) => step.at <= elapsed)
    .map(({ place, names, colours, points }) =>
      h(
        "li",
        { key: place, class: classes(`place-${place}`, hue(colours[0])) },
        h(
          "span",
          null,
          colours.slice(0, MAX_MARKS).map((colour) => h(Avatar, { colour })),
        ),
        h("bdi", null, names),
        h("div", null, h("b", null, place), points),
      ),
    );
  const awards = podium.awards.map(({ title, text }) =>
    h("li", null, h("small", null, title), h("bdi", null, text)),
  );
  return h(
    "section",
    { class: "podium" },
    h("ol", { "aria-live": "polite" }, steps),
    elapsed >= podium.awardsAt && h("ul", null, awards),
  );
}
