// The native programs, on the machines of scripts/netlab/enter.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";

import { programPath } from "./paths.js";
import { until } from "./until.js";

/** The browser and the tests are at home1. */
export const ADDRESSES = {
  home1: "192.168.1.2",
  neighbour: "192.168.1.3",
  home2: "192.168.2.2",
  internet: "203.0.113.1",
};

/** @typedef {keyof typeof ADDRESSES} Machine */

/**
 * Runs `tengen-cli`, and returns its answer.
 * @param {...string} flags
 * @returns {Promise<any>}
 */
export async function cli(...flags) {
  const line = [...flags, "--json", "--lang", "en"];
  const { stdout } = await promisify(execFile)(programPath("tengen-cli"), line);
  return JSON.parse(stdout || "null");
}

/**
 * Runs one of `tengen-server`'s commands, and returns what it prints.
 * @param {string} folder The server's data folder.
 * @param {string[]} words
 * @returns {Promise<string>}
 */
export async function serverCommand(folder, words) {
  const line = [...words, "--lang", "en", "--data-dir", folder];
  const { stdout } = await promisify(execFile)(programPath("tengen-server"), line);
  return stdout.trim();
}

export class Program {
  /** Its standard output. */
  output = "";
  /** Both of its outputs. */
  log = "";
  #process;
  #closed;
  #hasEnded = false;

  /**
   * @param {Machine} machine
   * @param {string} name
   * @param {string[]} flags
   */
  constructor(machine, name, flags) {
    this.name = name;
    const line = [`--net=/run/netns/${machine}`, programPath(name), ...flags];
    this.#process = spawn("nsenter", line, { stdio: ["ignore", "pipe", "pipe"] });
    this.#closed = once(this.#process, "close").then(() => (this.#hasEnded = true));
    this.#process.stdout.on("data", (text) => (this.output += text));
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.log += text));
    }
  }

  /**
   * Waits for a whole line that starts with these words, and returns the rest of it.
   * @param {string} start
   * @returns {Promise<string>}
   */
  says(start) {
    return until(`${this.name} to print "${start}"`, () => {
      const lines = this.output.split("\n").slice(0, -1);
      const line = lines.find((line) => line.startsWith(start));
      if (!line && this.#hasEnded) throw new Error(`${this.name} has ended:\n${this.log}`);
      return line?.slice(start.length);
    });
  }

  /** @returns {Promise<number | null>} Its status, once it has ended by itself. */
  async ends() {
    await until(`${this.name} to end`, () => this.#hasEnded);
    return this.#process.exitCode;
  }

  async close() {
    this.#process.kill("SIGKILL");
    await this.#closed;
  }
}
