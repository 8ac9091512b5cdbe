// The static site over time: offline, after an upgrade, and with hosts of other versions.

import assert from "node:assert/strict";

import {
  browserTest,
  builtProtocol,
  makeNextBuild,
  makeSiteWithOlder,
  MismatchedHost,
  say,
  startSolo,
  storedBlocks,
} from "./harness/index.js";

const IDENTITY = "Tengen/identity.json,0";

browserTest("after one visit the site works offline, and an upgrade loses nothing", async (lab) => {
  const site = await lab.site({ isSecure: true });
  const tab = await lab.open(site.url);
  const isKept = () => navigator.serviceWorker.controller?.state === "activated";
  await tab.until("the service worker", () => tab.page.evaluate(isKept));
  const identity = await tab.until("an identity", async () => (await storedBlocks(tab))[IDENTITY]);

  // The site lets nothing be used from the browser's own cache without asking.
  tab.allow(/net::ERR_|manifest\.json/);
  site.close();
  await tab.reload();
  const match = await startSolo(tab);
  await match.move();
  await tab.board.holds(match.stones);
  await tab.press("settings");
  await tab.turn("move-numbers", true);

  site.folder = lab.folder();
  const build = site.url + makeNextBuild(site.folder);
  await site.reopen();
  await tab.reload();
  assert.equal(await tab.page.$eval("script[src]", (script) => script.src), `${build}main.js`);
  await tab.reaches("Game");
  await tab.board.holds(match.stones);
  await tab.until("the service worker to keep the new build alone", async () => {
    return (await tab.page.evaluate(() => caches.keys())).join() === build;
  });
  await match.move();
  await tab.press("settings");
  assert.equal((await tab.find("checkbox", say("move-numbers"))).checked, true);
  assert.equal((await storedBlocks(tab))[IDENTITY], identity);
});

browserTest("a newer host gets a sentence, and an older one's link goes to its bundle", async (lab) => {
  const older = builtProtocol() - 1;
  const site = await lab.site();
  site.folder = makeSiteWithOlder(lab.folder(), older);
  const host = new MismatchedHost(lab.folder());
  host.serve(site);
  const letters = host.link();

  host.protocol = builtProtocol() + 1;
  const tab = await lab.open(`${site.url}#${letters}`);
  await tab.type("your-name", "Ann");
  await tab.press("accept");
  await tab.see(say("version-page-older"));

  host.protocol = older;
  await tab.press("invitation-again");
  const protocol = () => tab.page.evaluate(() => document.body?.dataset.protocol);
  await tab.until("the older bundle", async () => (await protocol()) === String(older));
  await tab.started();
  await tab.see(say("invitation-to-lobby", { name: host.title }));
  assert.equal(await tab.page.evaluate(() => location.href), `${site.url}v${older}/`);
  assert.ok(!site.log.includes(letters), "the site was sent the secret");

  await tab.page.evaluate((newer) => (location.hash = newer), host.link(2));
  await tab.see(say("link-newer-than-page"));
});
