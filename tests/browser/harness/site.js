// A host of static files, which serves the bundle under a sub-path as GitHub Pages would.

import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { bundleFolder } from "./paths.js";

const PATH = "/tengen/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export class Site {
  url = "";
  /** An empty page of the same origin. */
  blankUrl = "";
  /** The paths of the files whose downloads break off halfway. */
  broken = new Set();
  log = "";
  name = "site";
  /** What it serves. */
  folder = bundleFolder();
  server = createServer((request, response) => this.#answer(request, response));

  /**
   * @param {string} host
   * @param {number} [port]
   */
  async listen(host, port = 0) {
    await once(this.server.listen(port, host), "listening");
    this.blankUrl = `http://${host}:${this.server.address().port}/`;
    this.url = new URL(PATH, this.blankUrl).href;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** After `close`, at the same address. */
  reopen() {
    const { hostname, port } = new URL(this.url);
    return this.listen(hostname, Number(port));
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(request, response) {
    response.on("close", () => (this.log += `${response.statusCode} ${request.url}\n`));
    const { pathname } = new URL(request.url, this.url);
    if (pathname === "/") {
      response.writeHead(200, { "content-type": TYPES[".html"] });
      return response.end('<!doctype html><link rel="icon" href="data:,">');
    }
    const name = pathname.replace(/\/$/, "/index.html").slice(PATH.length);
    const path = join(this.folder, name);
    const read = (path) => readFile(path).catch(() => undefined);
    const packed = await read(`${path}.gz`);
    const body = packed ?? (await read(path));
    if (!body || !pathname.startsWith(PATH)) return response.writeHead(404).end();
    const { mtimeMs } = await stat(packed ? `${path}.gz` : path);
    const etag = `"${mtimeMs}-${body.length}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    response.writeHead(200, {
      "cache-control": "no-cache",
      "content-length": body.length,
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      etag,
      ...(packed && { "content-encoding": "gzip" }),
    });
    if (!this.broken.has(name)) return response.end(body);
    response.write(body.subarray(0, body.length >> 1), () => response.destroy());
  }
}
