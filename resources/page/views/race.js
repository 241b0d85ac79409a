// Word Jumble: the clue first, then my word, and the rivals in a strip.

/** @import { Card as CardPart, Parts, Person, Verdict } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Header, NextSteps, Reactions, Standings } from "./frame.js";
import { Rack } from "./rack.js";
import { Headline } from "./results.js";
import { Ceremony, Podium, useShow } from "./show.js";
import { Clock } from "./turn.js";
import { Avatar, Buttons, classes, hue, line, People, usePolled } from "./widgets.js";

/** @param {{ table: Table, race: NonNullable<Parts["race"]> }} props */
export function Race({ table, race }) {
  const { card, rivals = [], rack } = table.parts;
  const [chosen, setChosen] = useState(0);
  const hasChoice = (rack?.words.length ?? 0) > 1;
  const word = hasChoice ? chosen : 0;
  const me = rivals.find((one) => one.me);
  return h(
    "main",
    { class: classes("race", hue(me?.tint)) },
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
          h(
            "div",
            { class: "body" },
            h("p", { class: "sentence", role: "status" }, race.hint),
            race.draw.length > 0 && h(Draw, { people: race.draw }),
            race.isFlipped && !race.bots.length
              ? h(Clock, { table })
              : h(UntilFlip, { table, flipsAt: race.flipsAt }),
            line(race.reader, "muted centred"),
            race.bots.length > 0 && h("h3", null, captions.go_on_with_a_bot),
            h(Buttons, { table, buttons: race.bots, label: captions.go_on_with_a_bot }),
          ),
          !race.draw.length && h(Reactions, { table }),
          h(Buttons, { table, buttons: race.buttons, class: "row main" }),
        ),
  );
}

/** @param {{ table: Table, verdict: Verdict }} props */
export function RaceResults({ table, verdict }) {
  const { card, rivals = [], groups = [], podium, podiumAfter = 0 } = table.parts;
  const [elapsed, skip] = useShow(table, [], podiumAfter, podium);
  if (podium && elapsed >= podiumAfter && elapsed < Infinity)
    return h(Ceremony, { table, podium, elapsed: elapsed - podiumAfter, skip });
  const isTold = !podium || elapsed === Infinity;
  const ranked = [...rivals].sort((one, other) => (other.points ?? 0) - (one.points ?? 0));
  return h(
    "main",
    { class: "screen results" },
    h(Header, { table }),
    h(
      "div",
      { class: "body" },
      isTold && h(Headline, { verdict }),
      isTold && podium && h(Podium, { podium, elapsed }),
      isTold && h(Standings, { table }),
      h(People, { table, people: ranked }),
      card && h(Card, { card }),
      groups.map(({ title, clue, players }) => [
        h("h2", null, `${title} · ${clue}`),
        h(People, { table, people: players, class: "strip", label: title }),
      ]),
    ),
    h(NextSteps, { table }),
  );
}

/**
 * The identification cards, which turn over one after another.
 * @param {{ people: Person[] }} props
 */
function Draw({ people }) {
  const cards = people.map(({ name, colour, tint, note }, at) =>
    h(
      "li",
      { class: hue(tint), style: { "--at": at } },
      h("b", null, note),
      h(Avatar, { colour, tint }),
      h("bdi", null, name),
    ),
  );
  return h("ul", { class: "draw" }, cards);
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
  const words = card.words.map(({ letter, hue: colour, word, note, marked }, at) => {
    const parts = [h("small", null, letter, " ", note), h("b", null, word)];
    if (!onChoose) return h("div", { class: classes(hue(colour), marked && "marked") }, parts);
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
