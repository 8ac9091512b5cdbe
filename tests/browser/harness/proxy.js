// A TCP proxy that counts what it passes on, and can be cut like a cable.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class TcpProxy {
  /** The page's address by way of the proxy. */
  url = "";
  /** Those towards the browser. */
  bytes = 0;
  /** How many it has passed on. */
  connections = 0;
  #server = createServer({ noDelay: true });
  /** @type {Set<import("node:net").Socket>} */
  #sockets = new Set();
  #isCut = false;

  /**
   * @param {string} url A page's address.
   * @param {string} host Where the proxy listens.
   */
  async listen(url, host) {
    const page = new URL(url);
    const target = { host: page.hostname, port: Number(page.port), noDelay: true };
    this.#server.on("connection", (near) => {
      if (this.#isCut) return near.destroy();
      this.connections += 1;
      const far = connect(target);
      far.on("data", (bytes) => (this.bytes += bytes.length));
      this.#pipe(near, far);
      this.#pipe(far, near);
    });
    await once(this.#server.listen(0, host), "listening");
    page.host = `${host}:${this.#server.address().port}`;
    this.url = page.href;
  }

  /** Drops every connection, and each new one until it is mended. */
  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#isCut = false;
  }

  close() {
    this.cut();
    this.#server.close();
  }

  /**
   * @param {import("node:net").Socket} from
   * @param {import("node:net").Socket} to
   */
  #pipe(from, to) {
    this.#sockets.add(from);
    from.on("close", () => this.#sockets.delete(from));
    from.on("error", () => to.destroy());
    from.pipe(to);
  }
}
