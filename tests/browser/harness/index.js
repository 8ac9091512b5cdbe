// What a test or a one-off script needs. Run a script with `tests/browser/run --script FILE.mjs`:
//
//   await withLab(async (lab) => {
//     const tab = await lab.open((await lab.site()).url, { device: PHONE });
//     await tab.press("new-game");
//     await tab.screenshot("/tmp/new-game.png");
//   });

export { DESKTOP, PHONE } from "./browser.js";
export { benchInWorker } from "./engine.js";
export { challenge, joinServingHost, Match, startSolo } from "./games.js";
export { browserTest, withLab } from "./lab.js";
export { like, say } from "./messages.js";
export { pathInBundle } from "./paths.js";
export { cli } from "./programs.js";
