// Picks the screen for what the gateway has sent.

/** @import { Table } from "../table.js" */

import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { Fragment, h } from "../vendor/preact.js";
import { ClosedDoor, Connecting, Door } from "./door.js";
import { Countdown, Notes } from "./frame.js";
import { Lobby } from "./lobby.js";
import { Race, RaceResults } from "./race.js";
import { Results } from "./results.js";
import { Turn } from "./turn.js";
import { usePolled } from "./widgets.js";

/** Seconds for which a seated page tries the other gateways, before it believes one that turns it away. */
const BELIEVE_AFTER = 5;

/** @param {{ table: Table }} props */
export function App({ table }) {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    table.onChange = () => setChanges((changes) => changes + 1);
  }, [table]);
  const { link, parts } = table;
  const refusal = usePolled(() => (!table.parts.frame || link.silence > BELIEVE_AFTER ? link.refusal : null));
  const closed = parts.closed ?? refusal;
  if (closed) return h(ClosedDoor, { table, closed });
  if (!parts.frame)
    return parts.door && !table.seat.name ? h(Door, { table, door: parts.door }) : h(Connecting, { table });
  return h(
    Fragment,
    null,
    screen(table, parts.frame.round ?? "lobby"),
    typeof parts.frame.startsIn === "number" && h(Countdown, { startsIn: parts.frame.startsIn }),
    h(Notes, { table }),
  );
}

/**
 * @param {Table} table
 * @param {string} key A screen lasts for one round.
 */
function screen(table, key) {
  const { lobby, turn, reveal, race, verdict } = table.parts;
  if (lobby) return h(Lobby, { table, lobby });
  if (turn) return h(Turn, { key, table, state: turn });
  if (race) return h(Race, { key, table, race });
  if (!verdict) return null;
  return reveal ? h(Results, { key, table, reveal, verdict }) : h(RaceResults, { key, table, verdict });
}
