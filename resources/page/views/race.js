// Word Jumble: the clue first, then my word, and the rivals in a strip.

/** @import { Card as CardPart, Parts, Verdict } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Header, NextSteps, Reactions, Standings } from "./frame.js";
import { Rack } from "./rack.js";
import { Headline } from "./results.js";
import { Clock } from "./turn.js";
import { Buttons, classes, hue, line, People, usePolled } from "./widgets.js";

/** @param {{ table: Table, race: NonNullable<Parts["race"]> }} props */
export function Race({ table, race }) {
  const { card, rivals = [], rack, timer } = table.parts;
  const [chosen, setChosen] = useState(0);
  const hasChoice = (rack?.words.length ?? 0) > 1;
  const word = hasChoice ? chosen : 0;
  const isFlipped = !race.reader && !race.bots.length && timer;
  return h(
    "main",
    { class: classes("race", hue(rivals.find((one) => one.me)?.colour)) },
    h(Header, { table }),
    h(
      "div",
      { class: "clue" },
      h(People, { table, people: rivals, class: "strip" }),
      card &&
        h(Card, {
          card: rack && !hasChoice ? { ...card, words: [] } : card,
          chosen: word,
          onChoose: hasChoice ? setChosen : undefined,
        }),
    ),
    rack
      ? h(Rack, {
          key: `${rack.card} ${rack.attempt} ${word}`,
          table,
          rack,
          orders: rack.words[word] ?? [],
          hint: race.hint,
        })
      : h(
          "div",
          { class: "hand between" },
          h("p", { class: "sentence", role: "status" }, race.hint),
          isFlipped ? h(Clock, { table }) : h(UntilFlip, { table, flipsAt: race.flipsAt }),
          line(race.reader, "muted centred"),
          race.bots.length > 0 && h("h3", null, captions.go_on_with_a_bot),
          h(Buttons, { table, buttons: race.bots, label: captions.go_on_with_a_bot }),
          h(Reactions, { table }),
          h(Buttons, { table, buttons: race.buttons, class: "row main" }),
        ),
  );
}

/** @param {{ table: Table, verdict: Verdict }} props */
export function RaceResults({ table, verdict }) {
  const { card, rivals = [] } = table.parts;
  const ranked = [...rivals].sort((one, other) => (other.points ?? 0) - (one.points ?? 0));
  return h(
    "main",
    { class: "screen results" },
    h(Header, { table }),
    h(
      "div",
      { class: "body" },
      h(Headline, { verdict }),
      h(Standings, { table }),
      h(People, { table, people: ranked }),
      card && h(Card, { card }),
    ),
    h(NextSteps, { table }),
  );
}

/** @param {{ table: Table, flipsAt: number | null }} props */
function UntilFlip({ table, flipsAt }) {
  const left = usePolled(() => Math.ceil((flipsAt ?? 0) - table.stopwatch.elapsed));
  return h("b", { class: "clock muted", "aria-hidden": true }, left > 0 ? left : "");
}

/**
 * A younger player may solve any of its words, and chooses one here.
 * @param {{ card: CardPart, chosen?: number, onChoose?: (word: number) => void }} props
 */
function Card({ card, chosen, onChoose }) {
  const words = card.words.map(({ letter, word, note, marked }, at) => {
    const parts = [h("small", null, letter, " ", note), h("b", null, word)];
    if (!onChoose) return h("div", { class: classes(hue(at), marked && "marked") }, parts);
    return h(
      "button",
      {
        class: classes(hue(at), at === chosen && "marked"),
        "aria-pressed": at === chosen,
        onClick: () => onChoose(at),
      },
      parts,
    );
  });
  return h(
    "section",
    { class: "card" },
    h("h1", { "aria-live": "polite" }, card.heading),
    words.length > 0 && h("div", { class: "four" }, words),
  );
}
