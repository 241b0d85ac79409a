/** @import { Lobby as LobbyPart } from "../parts.js" */
/** @import { Table } from "../table.js" */

import { captions } from "../captions.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Logo } from "./door.js";
import { Ballot, Header, Reactions, Standings } from "./frame.js";
import { Buttons, line, People, Sheet } from "./widgets.js";

/** @param {{ table: Table, lobby: LobbyPart }} props */
export function Lobby({ table, lobby }) {
  const [isSettingUp, setSettingUp] = useState(false);
  const { frame } = table.parts;
  useEffect(() => table.moveIfStranded());
  return h(
    "main",
    { class: "screen lobby" },
    h(Header, { table }),
    h(
      "div",
      { class: "body" },
      h(Logo, { text: frame?.game ?? "" }),
      line(lobby.news, "news centred"),
      h(Standings, { table }),
      h("h2", null, lobby.heading),
      h(People, { table, people: lobby.seats, class: lobby.seats.length > 6 ? "crowd" : "" }),
      lobby.choices.length > 0 &&
        h("button", { class: "link", onClick: () => setSettingUp(true) }, captions.set_up),
      h(
        "ul",
        { class: "rules panel", "aria-label": captions.rules },
        frame?.rules.map((rule) => h("li", null, rule)),
      ),
    ),
    h(
      "footer",
      null,
      h(Ballot, { table }),
      h(Reactions, { table }),
      h("div", { role: "status" }, line(lobby.status, lobby.isTrouble ? "bad centred" : "muted centred")),
      h(Buttons, { table, buttons: lobby.buttons, class: "column main" }),
    ),
    isSettingUp &&
      h(
        Sheet,
        { title: captions.set_up ?? "", onClose: () => setSettingUp(false) },
        lobby.choices.map(({ label, buttons }) => [
          h("h3", null, label),
          h(Buttons, { table, buttons, label, class: "row wrap" }),
        ]),
      ),
  );
}
