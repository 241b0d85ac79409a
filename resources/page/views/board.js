// The board of Wordz, with a walk on it.

/** @import { Board } from "../parts.js" */
/** @import { Point } from "../slide.js" */

import { captions } from "../captions.js";
import { canFollow, placeAt, slid } from "../slide.js";
import { useMemo, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { classes } from "./widgets.js";

/** From the middle to the edge, in the board's own measure. */
export const REACH = 2.7;
export const VIEW_BOX = `${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`;

/**
 * With `onPick`, its letters are buttons, and those that can come next are marked.
 * @param {{ board: Board, walk: number[], onPick?: (place: number) => void }} props
 */
export function Letters({ board, walk, onPick }) {
  const { lines, spots } = useMemo(() => layOut(board), [board]);
  // A finger is followed by the board as a whole. A click without one comes from a keyboard or a screen reader.
  const onClick = (/** @type {MouseEvent} */ event) => {
    const { place } = /** @type {HTMLElement} */ (event.target).dataset;
    if (place && event.detail === 0) onPick?.(Number(place));
  };
  const trail = walk.map((place) => board.centres[place]).join(" ");
  const letters = spots.map((style, place) => {
    const isNext = Boolean(onPick) && walk.length > 0 && canFollow(board, walk, place);
    const look = classes("letter", walk.includes(place) && "taken", walk[0] === place && "first", isNext && "next");
    return h(onPick ? "button" : "span", { class: look, style, "data-place": place }, board.letters[place]);
  });
  return h(
    "div",
    { class: "letters", role: "group", "aria-label": captions.board, "aria-hidden": !onPick, onClick },
    lines,
    h("svg", { viewBox: VIEW_BOX, "aria-hidden": true }, h("polyline", { class: "trail", points: trail })),
    letters,
  );
}

/**
 * What no walk changes.
 * @param {Board} board
 */
function layOut({ centres, neighbours }) {
  const links = neighbours.flatMap((others, one) =>
    others.filter((other) => other > one).map((other) => `M${centres[one]}L${centres[other]}`),
  );
  return {
    lines: h("svg", { viewBox: VIEW_BOX, "aria-hidden": true }, h("path", { class: "lines", d: links.join("") })),
    spots: centres.map(([x, y]) => ({ left: `${50 + (50 * x) / REACH}%`, top: `${50 + (50 * y) / REACH}%` })),
  };
}

/**
 * A slide ends in `onEnter`. Letters that are tapped one by one stay in the `walk`, until its owner enters them.
 * @param {object} props
 * @param {Board} props.board
 * @param {number[]} props.walk
 * @param {(walk: number[]) => void} props.onWalk
 * @param {(walk: number[]) => void} props.onEnter
 * @param {{ current: HTMLElement | null }} props.bin
 */
export function BoardInput({ board, walk, onWalk, onEnter, bin }) {
  const finger = useRef(
    /** @type {{ id: number, box: DOMRect, bin?: DOMRect, tip: Point, walk: number[], hasSlid: boolean } | null} */ (
      null
    ),
  );
  const surface = useRef(/** @type {HTMLDivElement | null} */ (null));

  const tapped = (/** @type {number} */ place) => (canFollow(board, walk, place) ? [...walk, place] : [place]);

  /** @type {(event: PointerEvent, box: DOMRect) => Point} */
  const pointOf = (event, box) => [
    ((event.clientX - box.left) / box.width - 0.5) * 2 * REACH,
    ((event.clientY - box.top) / box.height - 0.5) * 2 * REACH,
  ];

  const onPointerDown = (/** @type {PointerEvent} */ event) => {
    if (finger.current || !surface.current) return;
    const box = surface.current.getBoundingClientRect();
    const tip = pointOf(event, box);
    const place = placeAt(board, tip);
    const start = place < 0 ? [] : place === walk.at(-1) ? walk : tapped(place);
    finger.current = {
      id: event.pointerId,
      box,
      bin: bin.current?.getBoundingClientRect(),
      tip,
      walk: start,
      hasSlid: false,
    };
    surface.current.setPointerCapture(event.pointerId);
    onWalk(start);
  };

  const throwAway = (/** @type {PointerEvent} */ event) => {
    if (finger.current?.id !== event.pointerId) return;
    finger.current = null;
    onWalk([]);
  };

  const onPointerMove = (/** @type {PointerEvent} */ event) => {
    const held = finger.current;
    if (held?.id !== event.pointerId) return;
    const before = held.walk;
    const track = event.getCoalescedEvents?.() ?? [];
    for (const sample of track.length ? track : [event]) {
      const point = pointOf(sample, held.box);
      held.walk = slid(board, held.walk, held.tip, point);
      held.tip = point;
    }
    held.hasSlid ||= held.walk !== before;
    if (held.bin && isWithin(event, held.bin)) throwAway(event);
    else if (held.walk !== before) onWalk(held.walk);
  };

  const onPointerUp = (/** @type {PointerEvent} */ event) => {
    const held = finger.current;
    if (held?.id !== event.pointerId) return;
    finger.current = null;
    if (held.hasSlid) onEnter(held.walk);
  };

  // Chromium takes a quick slide for a fling even where nothing scrolls, and swallows the next tap to stop it.
  const onTouchMove = (/** @type {TouchEvent} */ event) => event.preventDefault();

  const handlers = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: throwAway, onTouchMove };
  return h(
    "div",
    { class: "surface", ref: surface, ...handlers },
    h(Letters, { board, walk, onPick: (place) => onWalk(tapped(place)) }),
  );
}

/**
 * @param {PointerEvent} event
 * @param {DOMRect} box
 */
function isWithin({ clientX, clientY }, box) {
  return clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;
}
