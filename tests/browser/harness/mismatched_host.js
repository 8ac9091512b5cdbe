// A stand-in for a host of another version of the protocol, which no program of this build can be.
// It knows only the frames that never change: see docs/development/protocol.md.

import { execFileSync } from "node:child_process";
import { createHash, randomBytes, X509Certificate } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "node:tls";

import { createWebSocketStream, WebSocketServer } from "ws";

import { ADDRESSES } from "./programs.js";

const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
// In bincode, as the place of each in its enum.
const NONE = 0;
const IP_V4 = 0;
const ADMISSION_REJECTED = 1;
const REJECTION_VERSION = 0;

export class MismatchedHost {
  title = "Club";
  /** The version that it claims. */
  protocol = 0;
  #fingerprint;
  #tls;

  /** @param {string} folder An empty one, for its key. */
  constructor(folder) {
    const paths = [join(folder, "key.pem"), join(folder, "certificate.pem")];
    const kind = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"];
    const name = ["-subj", "/CN=club", "-addext", "subjectAltName=DNS:club.example"];
    const line = ["req", "-x509", ...kind, ...name, "-keyout", paths[0], "-out", paths[1]];
    execFileSync("openssl", line, { stdio: "pipe" });
    const [key, cert] = paths.map((path) => readFileSync(path));
    this.#fingerprint = sha256(new X509Certificate(cert).raw, 12);
    this.#tls = createServer({ key, cert }, (guest) => this.#reject(guest));
  }

  /**
   * Becomes the host of the site's first page. Any other way to it would need iroh.
   * @param {import("./site.js").Site} site One with a folder of its own.
   */
  serve(site) {
    const fingerprint = base32(this.#fingerprint).toLowerCase();
    const host = { title: this.title, fingerprint, needs_password: false };
    writeFileSync(join(site.folder, "host.json"), JSON.stringify(host));
    const sockets = new WebSocketServer({ server: site.server });
    sockets.on("connection", (socket) => {
      this.#tls.emit("connection", createWebSocketStream(socket).on("error", () => {}));
    });
  }

  /**
   * @param {number} [format] The version of the link's own format.
   * @returns {string} The letters of a link to its lobby.
   */
  link(format = 1) {
    const [secret, relay, port, terms] = [randomBytes(16), NONE, 80, NONE];
    const addresses = [1, IP_V4, ...ADDRESSES.home1.split(".").map(Number)];
    const title = [this.title.length, ...Buffer.from(this.title)];
    const body = [...this.#fingerprint, ...secret, relay, port, ...addresses, ...title, terms];
    const start = [format, 0, 5 + body.length + 4];
    const sealed = [...start, ...sha256(start, 2), ...body];
    return base32([...sealed, ...sha256(sealed, 4)]);
  }

  /** @param {import("node:tls").TLSSocket} guest */
  #reject(guest) {
    const answer = [ADMISSION_REJECTED, REJECTION_VERSION, this.protocol, this.protocol];
    guest.once("data", () => guest.write(Buffer.from([0, answer.length, ...answer])));
    // The page hangs up with no farewell.
    guest.on("error", () => {});
  }
}

/**
 * @param {Buffer | number[]} bytes
 * @param {number} length
 * @returns {Buffer} The start of their hash.
 */
function sha256(bytes, length) {
  return createHash("sha256").update(Buffer.from(bytes)).digest().subarray(0, length);
}

/**
 * @param {Buffer | number[]} bytes
 * @returns {string}
 */
function base32(bytes) {
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (group) => BASE32[parseInt(group.padEnd(5, "0"), 2)]);
}
