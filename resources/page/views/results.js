// The results of Wordz: the reveal, any word's walk, and the words that nobody found.

/** @import { Listed, Reveal, Told, Verdict } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { play, tuneFor } from "../sounds.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Letters } from "./board.js";
import { Header, NextSteps, Standings } from "./frame.js";
import { Ceremony, Podium, useShow } from "./show.js";
import { Buttons, classes, hue, line, PersonLine, Sheet } from "./widgets.js";

const BEST_MISSED = 8;
const UNJUDGED = { colour: null, story: "" };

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
  const [picked, setPicked] = useState(/** @type {{ word: string, player: string | null } | null} */ (null));
  const [showsAll, setShowsAll] = useState(false);
  const { podium } = table.parts;
  const beats = [reveal.penaltiesAt, ...reveal.steps.flatMap((step) => [step.at, step.judgedAt])];
  const [elapsed, skip] = useShow(table, beats, reveal.seconds, podium);
  const isDone = elapsed >= reveal.seconds;
  const current = isDone ? undefined : reveal.steps.filter((step) => step.at <= elapsed).at(-1);
  const isJudged = !current || current.judgedAt <= elapsed;
  useEffect(() => {
    if (current?.told && isJudged) play(current.falls ? "fall" : tuneFor(current.key));
  }, [isJudged, current?.key]);

  const struck = new Set(
    reveal.steps.filter((step) => step.falls && step.judgedAt <= elapsed).map((step) => step.key),
  );
  const players = reveal.players
    .map((one) => {
      const standing = one.words.reduce((sum, word) => sum + (struck.has(word.key) ? 0 : word.points), 0);
      return { ...one, points: Math.max(0, standing - (elapsed >= reveal.penaltiesAt ? one.penalty : 0)) };
    })
    .sort((one, other) => other.points - one.points);

  const pick = (/** @type {Listed} */ { word, player }) => {
    setPicked({ word, player });
    table.link.send({ type: "look", word, player });
  };
  if (podium && isDone && elapsed < Infinity)
    return h(Ceremony, { table, podium, elapsed: elapsed - reveal.seconds, skip });
  const { detail } = table.parts;
  const shown = picked && detail?.word === picked.word && detail.player === picked.player ? detail : null;

  const row = (/** @type {(typeof players)[number]} */ one) => {
    const lost = isJudged && current?.falls && one.words.find((word) => word.key === current.key)?.points;
    const hasWon = isDone && one.won;
    const person = {
      ...one,
      note: hasWon ? verdict.badge : lost ? `−${lost}` : "",
      tone: /** @type {"good" | "bad"} */ (hasWon ? "good" : "bad"),
    };
    const words = () => h(WordButtons, { words: one.words, struck, onPick: isDone ? pick : undefined });
    return h(Fold, { key: one.id, person, isOpen: isDone && one.me, words });
  };

  return h(
    "main",
    { class: "screen results" },
    h(Header, { table }),
    h(
      "div",
      { class: "body" },
      isDone ? h(Headline, { verdict }) : h("h1", null, current?.question ?? reveal.question),
      isDone && podium && h(Podium, { podium, elapsed }),
      isDone
        ? line(reveal.awards, "awards centred")
        : h(Walk, { table, told: current?.told ? { ...current.told, ...(isJudged ? {} : UNJUDGED) } : null }),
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
            onPick: pick,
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
          h("button", { onClick: skip }, captions.skip),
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
 * @param {{ words: Listed[], struck?: Set<string>, onPick?: (word: Listed) => void }} props
 */
function WordButtons({ words, struck, onPick }) {
  return h(
    "div",
    { class: "chips" },
    words.map((word) => {
      const { key, spelling, points, note, tone, spoken } = word;
      const isStruck = struck?.has(key);
      const isKnown = Boolean(onPick) || isStruck;
      return h(
        "button",
        { key, "aria-label": isKnown ? `${spelling}, ${spoken}` : undefined, onClick: () => onPick?.(word) },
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
