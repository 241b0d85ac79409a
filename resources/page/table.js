// The phone's seat at the table: what it shows, and what it keeps until the table has it.

/** @import { Action, Move, Note, Parts, Update } from "./parts.js" */
/** @import { Turn } from "./storage.js" */

import { Link } from "./link.js";
import { Stopwatch } from "./stopwatch.js";
import { forgetOldSeats, fragment, loadSeat, randomHex, readFragment, remember, saveSeat } from "./storage.js";
import { onTick } from "./ticker.js";

const MAX_TURNS = 8;
const MAX_OUTBOX = 150;
const MAX_MOVES = 1000;

export class Table {
  constructor() {
    /** What the page shows. It stays while the link is down. */
    this.parts = /** @type {Parts} */ ({});
    this.onChange = () => {};
    this.onNote = (/** @type {Note} */ _note) => {};
    this.received = /** @type {Parts} */ ({});
    this.invitation = readFragment().invitation;
    this.seat = loadSeat(this.invitation);
    this.stopwatch = new Stopwatch(this.seat.timer);
    /** The rounds whose end has been reported on this socket. */
    this.reported = /** @type {Set<string>} */ (new Set());
    this.lastDue = "";
    const language = document.documentElement.lang;
    this.link = new Link(
      () => ({ type: "knock", invitation: this.invitation, language }),
      (update, isFirst) => this.receive(update, isFirst),
    );
    onTick(() => this.tick());
  }

  /** The turn in the round on the screen. */
  get turn() {
    return this.seat.turns.find((turn) => turn.round === this.parts.frame?.round);
  }

  /** Null without a limit. */
  get secondsLeft() {
    const timer = this.parts.timer;
    if (!timer?.seconds) return null;
    return timer.standsAt ?? Math.max(0, timer.seconds - this.stopwatch.elapsed);
  }

  /** The actions that the table has yet to answer. */
  get pending() {
    return this.seat.outbox.map(([, action]) => action);
  }

  // What the player does

  /**
   * @param {string} name
   * @param {number} colour
   */
  sitDown(name, colour) {
    remember("name", name);
    Object.assign(this.seat, { name, colour });
    this.claim();
    this.onChange();
  }

  /** @param {Action} action */
  act(action) {
    if (this.seat.outbox.length >= MAX_OUTBOX) return;
    if (action.type === "leave" && this.turn) this.finish(this.turn);
    const number = this.nextNumber();
    this.seat.outbox.push([number, action]);
    this.keepAndSend({ type: "act", number, action });
  }

  /**
   * A move that the table must order against the others' moves.
   * @param {Move} move
   */
  play(move) {
    this.act({ type: "play", round_id: this.parts.frame?.round ?? "", at: this.stopwatch.elapsed, move });
  }

  /**
   * A move of the player's own turn. False if it has come too late.
   * @param {Move} move
   */
  addToTurn(move) {
    const { turn } = this;
    const at = Math.floor(100 * this.stopwatch.elapsed) / 100;
    if (!turn || turn.over || !this.secondsLeft || turn.moves.length >= MAX_MOVES) return false;
    turn.moves.push([at, move]);
    this.keepAndSend({ type: "turn", turn: { ...this.report(turn), moves: [[at, move]] } });
    return true;
  }

  /** @param {Turn} turn */
  finish(turn) {
    if (turn.over) return;
    turn.over = true;
    this.reported.add(turn.round);
    this.keepAndSend({ type: "turn", turn: { ...this.report(turn), moves: [] } });
  }

  /** After the door was closed, tries it again. */
  retry() {
    this.parts = {};
    this.link.start();
    this.onChange();
  }

  /** If the gateway that has served this page is gone, a reload would fail. So the page moves, when that loses nothing. */
  moveIfStranded() {
    const { frame, owed, gateways = [] } = this.parts;
    const isStranded = this.link.address !== location.host && !gateways.includes(location.host);
    if (isStranded && frame?.atRest && !owed?.length && !this.seat.outbox.length && this.link.silence < 1) {
      this.link.stop();
      location.replace(`http://${this.link.address}/${fragment(this.invitation, this.seat)}`);
    }
  }

  // What the gateway says

  /**
   * @param {Update} update
   * @param {boolean} isFirst Whether it is the first on its socket.
   */
  receive({ notes = [], ...changes }, isFirst) {
    this.received = isFirst ? changes : { ...this.received, ...changes };
    const { door, closed, frame } = this.received;
    if (isFirst && door) this.enter(door.invitation);
    if (closed) this.beTurnedAway();
    else if (frame) this.show();
    else if (!this.parts.frame) this.parts = this.received;
    for (const note of notes) this.onNote(note);
    if (Object.keys(changes).length) this.onChange();
  }

  /** @param {string} invitation Whoever has typed the short address learns it here. */
  enter(invitation) {
    if (invitation !== this.invitation) {
      this.invitation = invitation;
      this.seat = loadSeat(invitation);
      this.stopwatch = new Stopwatch(this.seat.timer);
    }
    if (this.seat.name) this.claim();
  }

  claim() {
    const { secret, name, colour, place, turns, outbox } = this.seat;
    const last = turns.at(-1);
    this.reported = new Set(turns.filter((one) => one.over).map((one) => one.round));
    const turn = last ? this.report(last) : null;
    this.keepAndSend({ type: "sit", secret, name, colour, place, turn, claim: this.nextNumber() });
    for (const earlier of turns.slice(0, -1)) this.link.send({ type: "turn", turn: this.report(earlier) });
    for (const [number, action] of outbox) this.link.send({ type: "act", number, action });
    history.replaceState(null, "", fragment(this.invitation, this.seat));
    forgetOldSeats(this.invitation);
  }

  beTurnedAway() {
    this.parts = this.received;
    this.link.stop();
    this.seat.counter = Math.max(this.seat.counter, this.parts.number ?? 0);
    if (this.parts.closed?.wayOn === "door") {
      Object.assign(this.seat, { name: "", outbox: [], place: null });
      saveSeat(this.invitation, this.seat);
      history.replaceState(null, "", fragment(this.invitation, this.seat));
    }
  }

  show() {
    const { done = 0, owed = [], place = null, gateways = [], frame, timer, turn } = this.received;
    const before = JSON.stringify([this.seat.outbox.length, this.seat.place, this.seat.timer]);
    this.link.gateways = gateways;
    this.seat.outbox = this.seat.outbox.filter(([number]) => number > done);
    // A running turn is never interrupted, not even by a half of the table that does not know its round.
    if (!this.turn || this.turn.over || this.turn.round === frame?.round) {
      if (timer) this.stopwatch.follow(timer, Boolean(this.parts.frame));
      this.parts = this.received;
      Object.assign(this.seat, { place, timer: this.stopwatch.kept });
      for (const one of this.seat.turns) if (one !== this.turn || !turn?.playing) this.finish(one);
      if (turn?.playing && frame?.round && !this.turn) this.sendWhole(this.addTurn(frame.round, false));
    }
    for (const round of owed.filter((one) => !this.reported.has(one))) {
      const known = this.seat.turns.find((one) => one.round === round) ?? this.addTurn(round, true);
      if (known.over) this.sendWhole(known);
    }
    if (before !== JSON.stringify([this.seat.outbox.length, this.seat.place, this.seat.timer])) {
      saveSeat(this.invitation, this.seat);
    }
  }

  tick() {
    const { timer, place } = this.parts;
    if (this.turn && !this.turn.over && this.secondsLeft === 0) this.finish(this.turn);
    if (this.parts.frame && this.parts !== this.received && this.received.frame && this.turn?.over) {
      this.show();
      this.onChange();
    }
    const due = JSON.stringify([timer?.key, timer?.due, place]);
    if (timer?.due && due !== this.lastDue && this.stopwatch.elapsed > (timer.due.at ?? 0)) {
      this.lastDue = due;
      this.act(timer.due);
    }
  }

  /**
   * @param {string} round
   * @param {boolean} over
   */
  addTurn(round, over) {
    /** @type {Turn} */
    const turn = { round, attempt: randomHex(4), moves: [], over };
    const { turns } = this.seat;
    turns.splice(over && turns.at(-1)?.over === false ? -1 : turns.length, 0, turn);
    this.seat.turns = turns.slice(-MAX_TURNS);
    return turn;
  }

  /** @param {Turn} turn */
  sendWhole(turn) {
    if (turn.over) this.reported.add(turn.round);
    this.keepAndSend({ type: "turn", turn: this.report(turn) });
  }

  /** @param {Turn} turn */
  report(turn) {
    return { ...turn, elapsed: Math.min(this.stopwatch.elapsed, 1e6) };
  }

  /** @param {object} message */
  keepAndSend(message) {
    saveSeat(this.invitation, this.seat);
    this.link.send(message);
    this.onChange();
  }

  /** It grows across a loss of storage too, unless the date has been set back. */
  nextNumber() {
    this.seat.counter = Math.max(this.seat.counter + 1, Date.now());
    return this.seat.counter;
  }
}
