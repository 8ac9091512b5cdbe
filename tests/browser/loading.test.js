// Loading the page where something is lacking: WebGL, the rest of a download, or host.json.

import assert from "node:assert/strict";

import { browserTest, pathInBundle } from "./harness/index.js";

browserTest("a browser without WebGL is told so, and spared the download", async (lab) => {
  const site = await lab.site();
  const tab = await (await lab.browser({ lacksWebGl: true })).newTab();
  await tab.page.goto(site.url);
  assert.match(await tab.problem(), /WebGL 2, which this browser does not offer/);
  assert.doesNotMatch(site.log, /\.wasm/);
});

browserTest("a download that breaks off gets a sentence, and Try again loads the game", async (lab) => {
  const site = await lab.site();
  site.broken.add(pathInBundle("tengen_bg.wasm"));
  const tab = await (await lab.browser()).newTab();
  tab.allow(/net::ERR_|cover\.js/);
  await tab.page.goto(site.url);
  assert.match(await tab.problem(), /could not be downloaded/);

  site.broken.clear();
  await Promise.all([tab.page.waitForNavigation(), tab.page.click("#again")]);
  await tab.started();
  await tab.reaches("Menu");
});

browserTest("a page that cannot learn who serves it says so, and does not start", async (lab) => {
  const site = await lab.site();
  site.broken.add("host.json");
  const tab = await (await lab.browser()).newTab();
  tab.allow(/net::ERR_|cover\.js/);
  await tab.page.goto(site.url);
  assert.match(await tab.problem(), /could not be downloaded/);
  assert.match(await tab.page.$eval("#cause", (cause) => cause.textContent), /host\.json/);
});
