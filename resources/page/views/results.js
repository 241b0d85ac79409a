// The results of Wordz: the reveal, any word's walk, and the words that nobody found.

/** @import { Listed, Reveal, Told, Verdict } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { play } from "../sounds.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Letters } from "./board.js";
import { Header, NextSteps, Standings } from "./frame.js";
import { Buttons, classes, hue, line, PersonLine, Sheet, usePolled } from "./widgets.js";

const BEST_MISSED = 8;

/** @param {{ verdict: Verdict }} props */
export function Headline({ verdict }) {
  useEffect(() => {
    if (verdict.isMyWin) play("win");
  }, [verdict.isMyWin]);
  return h(
    "div",
    { class: classes("verdict", verdict.isMyWin && "won"), role: "status" },
    h("h1", null, verdict.headline),
    line(verdict.second, "centred"),
    line(verdict.note, "muted centred"),
  );
}

/** @param {{ table: Table, reveal: Reveal, verdict: Verdict }} props */
export function Results({ table, reveal, verdict }) {
  const [began, setBegan] = useState(() => (table.played === table.parts.frame?.round ? Date.now() : 0));
  const [picked, setPicked] = useState(/** @type {{ word: string, player: string | null } | null} */ (null));
  const [showsAll, setShowsAll] = useState(false);
  const due = usePolled(() => {
    const elapsed = (Date.now() - began) / 1000;
    return elapsed >= reveal.seconds ? -1 : reveal.steps.filter((step) => step.at <= elapsed).length;
  });
  const isDone = due < 0;
  const steps = isDone ? reveal.steps : reveal.steps.slice(0, due);
  const current = isDone ? undefined : steps.at(-1);
  useEffect(() => {
    if (isDone)
      setBegan(0); // so that words which arrive late do not start it again
    else if (current?.told) play("strike");
  }, [isDone, current?.word]);

  const costs = steps.flatMap((step) => step.costs);
  const struck = new Set(steps.map((step) => step.word));
  const players = reveal.players
    .map((one) => ({
      ...one,
      points: costs.reduce((left, [id, cost]) => left - (id === one.id ? cost : 0), one.points),
    }))
    .sort((one, other) => other.points - one.points);

  const pick = (/** @type {string | null} */ player) => (/** @type {string} */ word) => {
    setPicked({ word, player });
    table.link.send({ type: "look", word, player });
  };
  const { detail } = table.parts;
  const shown = picked && detail?.word === picked.word && detail.player === picked.player ? detail : null;

  const row = (/** @type {(typeof players)[number]} */ one) => {
    const lost = current?.costs.find(([id]) => id === one.id)?.[1];
    const hasWon = isDone && one.won;
    const person = {
      ...one,
      note: hasWon ? verdict.badge : lost ? `−${lost}` : "",
      tone: /** @type {"good" | "bad"} */ (hasWon ? "good" : "bad"),
    };
    const words = () => h(WordButtons, { words: one.words, struck, onPick: isDone ? pick(one.id) : undefined });
    return h(Fold, { key: one.id, person, isOpen: isDone && one.me, words });
  };

  return h(
    "main",
    { class: "screen results" },
    h(Header, { table }),
    h(
      "div",
      { class: "body" },
      isDone ? h(Headline, { verdict }) : h("h1", null, current && !current.told ? reveal.hurry : reveal.question),
      isDone ? line(reveal.awards, "awards centred") : h(Walk, { table, told: current?.told ?? null }),
      isDone && h(Standings, { table }),
      h("div", { class: "people" }, players.map(row)),
      isDone &&
        reveal.missed.length > 0 &&
        h(
          "section",
          { class: "panel missed" },
          h("h2", null, captions.missed),
          h(WordButtons, {
            words: showsAll ? reveal.missed : reveal.missed.slice(0, BEST_MISSED),
            onPick: pick(null),
          }),
          !showsAll &&
            reveal.missed.length > BEST_MISSED &&
            h("button", { class: "link", onClick: () => setShowsAll(true) }, captions.show_all),
        ),
    ),
    isDone
      ? h(NextSteps, { table })
      : h(
          "footer",
          null,
          line(table.parts.next?.news ? table.parts.next.note : "", "news centred"),
          h("button", { onClick: () => setBegan(0) }, captions.skip),
        ),
    shown &&
      h(
        Sheet,
        { title: shown.spelling, onClose: () => setPicked(null) },
        h(Walk, { table, told: shown, isTitled: true }),
        line(shown.meaning, "meaning"),
        h(Buttons, { table, buttons: shown.buttons }),
      ),
  );
}

/**
 * A player's line, which opens on their words. Those are made only then: a full table has hundreds.
 * @param {{ person: import("../parts.js").Person, isOpen: boolean, words: () => import("../vendor/preact.js").VNode<any> }} props
 */
function Fold({ person, isOpen, words }) {
  const [chosen, setChosen] = useState(/** @type {boolean | null} */ (null));
  const open = chosen ?? isOpen;
  return h(
    "div",
    { class: classes("fold", hue(person.colour), person.me && "me") },
    h(
      "button",
      { class: "person", "aria-expanded": open, onClick: () => setChosen(!open) },
      h(PersonLine, { person }),
    ),
    open && words(),
  );
}

/**
 * With `struck`, a word shows its verdict only once the reveal has passed it.
 * @param {{ words: Listed[], struck?: Set<string>, onPick?: (word: string) => void }} props
 */
function WordButtons({ words, struck, onPick }) {
  return h(
    "div",
    { class: "chips" },
    words.map(({ word, spelling, points, note, tone, spoken }) => {
      const isStruck = struck?.has(word);
      const isKnown = Boolean(onPick) || isStruck;
      return h(
        "button",
        { key: word, "aria-label": isKnown ? `${spelling}, ${spoken}` : undefined, onClick: () => onPick?.(word) },
        h(isStruck ? "s" : "span", null, spelling),
        h("small", { class: isKnown ? tone : "muted" }, isKnown ? note : `+${points}`),
      );
    }),
  );
}

/** @param {{ table: Table, told: Told | null, isTitled?: boolean }} props */
function Walk({ table, told, isTitled }) {
  const { board } = table.parts;
  return h(
    "section",
    { class: classes("walk", hue(told?.colour)) },
    board && h("div", { class: "board" }, h(Letters, { board, walk: told?.walk ?? [] })),
    h("div", null, !isTitled && h("h2", null, told?.spelling), line(told?.story)),
  );
}
