// The connection to a gateway. When that falls silent, it dials every gateway at once and takes the first to answer.

/** @import { Closed, Update } from "./parts.js" */

import { onTick } from "./ticker.js";

const PING_EVERY = 400;
const SILENT_AFTER = 1200;
const DIAL_WITHIN = 2500;
const LONGEST_PAUSE = 1500;

export class Link {
  /**
   * @param {() => object} knock The first message on each socket.
   * @param {(update: Update, isFirst: boolean) => void} receive
   */
  constructor(knock, receive) {
    this.knock = knock;
    this.receive = receive;
    /** Those that the table has named, besides the one that has served this page. */
    this.gateways = /** @type {string[]} */ ([]);
    /** The one that `socket` leads to. */
    this.address = "";
    /** Why a gateway has last turned the page away, while none has let it in. */
    this.refusal = /** @type {Closed | null} */ (null);
    this.socket = /** @type {WebSocket | null} */ (null);
    this.dials = /** @type {Map<string, { socket: WebSocket, at: number }>} */ (new Map());
    this.heard = performance.now();
    this.pinged = 0;
    this.isOn = true;
    onTick(() => this.tick());
    // iOS ends a socket when the screen locks, and may go on calling it open.
    document.addEventListener("visibilitychange", () => document.hidden || this.dialAll());
    for (const event of ["pageshow", "online"]) addEventListener(event, () => this.dialAll());
    this.dialAll();
  }

  /** Seconds since a gateway was last heard. */
  get silence() {
    return (performance.now() - this.heard) / 1000;
  }

  /**
   * Without a socket it is dropped. All that matters is sent again on the next.
   * @param {object} message
   */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  stop() {
    this.isOn = false;
    this.hangUpDials();
    this.socket?.close();
    this.socket = null;
  }

  start() {
    this.isOn = true;
    this.refusal = null;
    this.heard = performance.now();
    this.dialAll();
  }

  tick() {
    const now = performance.now();
    if (now - this.pinged >= PING_EVERY) {
      this.pinged = now;
      this.send({ type: "ping" });
    }
    if (!this.socket || now - this.heard > SILENT_AFTER) this.dialAll();
  }

  dialAll() {
    if (!this.isOn) return;
    const now = performance.now();
    // Browsers delay new sockets after many have failed, so a long outage is dialled less often.
    const pause = Math.min(LONGEST_PAUSE, (now - this.heard) / 3);
    for (const address of new Set([location.host, ...this.gateways])) {
      const last = this.dials.get(address);
      if (!last || now - last.at > (last.socket.readyState === WebSocket.CLOSED ? pause : DIAL_WITHIN)) {
        last?.socket.close();
        this.dial(address, now);
      }
    }
  }

  /**
   * @param {string} address
   * @param {number} at
   */
  dial(address, at) {
    const socket = new WebSocket(`ws://${address}/socket`);
    this.dials.set(address, { socket, at });
    socket.onopen = () => socket.send(JSON.stringify(this.knock()));
    socket.onmessage = (event) => this.hear(socket, address, JSON.parse(event.data));
    socket.onclose = () => {
      if (socket !== this.socket) return;
      this.socket = null;
      this.dialAll();
    };
  }

  /**
   * @param {WebSocket} socket
   * @param {string} address
   * @param {Update} update
   */
  hear(socket, address, update) {
    const isFirst = socket !== this.socket;
    if (isFirst && update.closed) {
      this.refusal = update.closed;
      socket.close();
      return;
    }
    if (isFirst) {
      this.socket?.close();
      this.dials.delete(address);
      this.socket = socket;
      this.address = address;
    }
    this.hangUpDials();
    this.refusal = null;
    this.heard = performance.now();
    this.receive(update, isFirst);
  }

  hangUpDials() {
    for (const { socket } of this.dials.values()) socket.close();
    this.dials.clear();
  }
}
