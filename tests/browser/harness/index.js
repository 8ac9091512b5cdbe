// What a test or a one-off script needs. Run a script with `tests/browser/run --script FILE.mjs`:
//
//   await withLab(async (lab) => {
//     const tab = await lab.open((await lab.site()).url, { device: PHONE });
//     await tab.press("new-game");
//     await tab.screenshot("/tmp/new-game.png");
//   });

export { DESKTOP, IS_FIREFOX, PHONE } from "./browser.js";
export { builtProtocol, makeNextBuild, makeSiteWithOlder } from "./bundles.js";
export { benchInWorker } from "./engine.js";
export { challenge, joinServingHost, Match, startSolo } from "./games.js";
export { browserTest, withLab } from "./lab.js";
export { like, say } from "./messages.js";
export { MismatchedHost } from "./mismatched_host.js";
export { pathInBundle } from "./paths.js";
export { cli } from "./programs.js";
export { Quota, storedBlocks } from "./storage.js";
