// One run of Chromium or Firefox, with a new profile.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import puppeteer from "puppeteer-core";

import { Tab } from "./tab.js";

/** @typedef {import("puppeteer-core").Viewport} Device */
/**
 * @typedef {object} BrowserOptions
 * @property {Device} [device]
 * @property {string} [language]
 * @property {boolean} [refusesStorage] As when the player has blocked all sites' data.
 * @property {boolean} [lacksWebGl]
 */

// Both are small, because every pixel is drawn by the processor.
/** @type {Device} */
export const DESKTOP = { width: 760, height: 480 };
/** @type {Device} */
export const PHONE = { width: 360, height: 640, isMobile: true, hasTouch: true };

export const IS_FIREFOX = process.env.TENGEN_BROWSER === "firefox";

export class Browser {
  /** @type {Tab[]} */
  tabs = [];
  /** @type {import("puppeteer-core").Browser} */
  driver;

  /**
   * @param {string} folder An empty one.
   * @param {BrowserOptions} options
   */
  constructor(folder, options) {
    this.options = { device: DESKTOP, language: "en", ...options };
    this.profile = join(folder, "profile");
    this.downloads = join(folder, "downloads");
  }

  async launch() {
    mkdirSync(this.profile);
    mkdirSync(this.downloads);
    this.driver = await puppeteer.launch({
      executablePath: process.env.TENGEN_BROWSER_PATH,
      userDataDir: this.profile,
      defaultViewport: this.options.device,
      timeout: 90_000,
      protocolTimeout: 90_000,
      ...(IS_FIREFOX ? this.#firefox() : this.#chromium()),
    });
  }

  /** @returns {Promise<Tab>} An empty one. */
  async newTab() {
    const tab = new Tab(this, await this.driver.newPage());
    this.tabs.push(tab);
    await tab.watch();
    return tab;
  }

  /**
   * @param {string} url
   * @returns {Promise<Tab>} Once the game is on show.
   */
  async open(url) {
    const tab = await this.newTab();
    await tab.page.goto(url);
    await tab.started();
    return tab;
  }

  async close() {
    if (this.driver?.connected) await this.driver.close();
  }

  /** @returns {import("puppeteer-core").LaunchOptions} */
  #chromium() {
    const { device, language, refusesStorage, lacksWebGl } = this.options;
    if (refusesStorage) {
      const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
      mkdirSync(join(this.profile, "Default"));
      writeFileSync(join(this.profile, "Default/Preferences"), JSON.stringify(preferences));
    }
    const args = [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--no-first-run",
      "--no-proxy-server",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--accept-lang=${language}`,
      // An emulated density does not reach the canvas's size in device pixels.
      `--force-device-scale-factor=${device.deviceScaleFactor ?? 1}`,
    ];
    if (lacksWebGl) args.push("--disable-3d-apis");
    if (process.getuid() === 0) args.push("--no-sandbox");
    return { args, downloadBehavior: { policy: "allow", downloadPath: this.downloads } };
  }

  /** @returns {import("puppeteer-core").LaunchOptions} */
  #firefox() {
    const { language, refusesStorage, lacksWebGl } = this.options;
    const extraPrefsFirefox = {
      "browser.download.dir": this.downloads,
      "browser.download.folderList": 2,
      "intl.accept_languages": language,
      "network.cookie.cookieBehavior": refusesStorage ? 2 : 0,
      "network.proxy.type": 0,
      "webgl.disabled": Boolean(lacksWebGl),
      "webgl.force-enabled": !lacksWebGl,
    };
    return { browser: "firefox", headless: false, extraPrefsFirefox };
  }
}
