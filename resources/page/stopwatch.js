// The player's own timer. It starts when the page shows a turn or a card, so a slow link costs no time.

/** @import { Timer } from "./parts.js" */

/** A page that lags behind the table's timer by more seconds than this catches up with it. */
const GRACE = 7;

export class Stopwatch {
  /** @param {{ key: string, started: number } | null} kept As `kept` was before a reload. */
  constructor(kept) {
    this.key = kept?.key ?? "";
    this.startedByDate = kept?.started ?? Date.now();
    this.started = performance.now() - Math.max(0, Date.now() - this.startedByDate);
  }

  get kept() {
    return { key: this.key, started: this.startedByDate };
  }

  /** In seconds. One clock can be set back, and the other stops while a phone sleeps, so the later counts. */
  get elapsed() {
    return Math.max(performance.now() - this.started, Date.now() - this.startedByDate) / 1000;
  }

  /**
   * @param {Timer} timer
   * @param {boolean} wasThere Whether the page has shown the table before.
   */
  follow(timer, wasThere) {
    if (timer.key !== this.key) {
      this.key = timer.key;
      this.set(wasThere ? 0 : timer.elapsed);
    }
    if (timer.elapsed - this.elapsed > GRACE) this.set(timer.elapsed);
  }

  /** @param {number} elapsed */
  set(elapsed) {
    this.started = performance.now() - 1000 * elapsed;
    this.startedByDate = Date.now() - 1000 * elapsed;
  }
}
