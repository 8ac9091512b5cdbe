// What a browser keeps: over a reload, beside a second tab, in an export, and when it can keep nothing.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { browserTest, IS_FIREFOX, PHONE, Quota, say, startSolo, storedBlocks } from "./harness/index.js";

async function chooseLightTheme(tab) {
  await tab.press("settings");
  await tab.choose("theme-light");
  await tab.until("the light theme", () => isLight(tab));
}

async function isLight(tab) {
  return (await tab.find("radio", say("theme-light"))).checked;
}

async function playThroughFullStorage(match, quota) {
  const { tab } = match;
  const full = say("browser-storage-play-on", { why: say("browser-storage-full") });
  await quota.exhaust();
  const before = await storedBlocks(tab);
  await match.move();
  await tab.see(full);
  await match.move();
  await tab.board.holds(match.stones);
  assert.deepEqual(await storedBlocks(tab), before);

  await quota.makeRoom();
  await tab.see(say("storage-recovered"));
  assert.equal(await tab.shows(full), false);
  assert.notDeepEqual(await storedBlocks(tab), before);
}

browserTest("a reload in mid-game keeps the game and a changed setting", async (lab) => {
  const tab = await lab.open((await lab.site()).url, { device: PHONE });
  const match = await startSolo(tab);
  await match.move();
  await tab.press("settings");
  await tab.turn("move-numbers", true);

  await tab.reload();
  await tab.reaches("Game");
  await tab.board.holds(match.stones);
  await match.move();
  await tab.press("settings");
  assert.equal((await tab.find("checkbox", say("move-numbers"))).checked, true);
});

browserTest("full storage and a second tab each get a notice, and cost no move", async (lab) => {
  const site = await lab.site();
  const first = await (await lab.browser()).newTab();
  const quota = IS_FIREFOX ? undefined : await Quota.limit(first, site.url);
  await first.page.goto(site.url);
  await first.started();
  const match = await startSolo(first);
  await match.move("h8");
  if (quota) await playThroughFullStorage(match, quota);
  await first.rest();
  const before = await storedBlocks(first);
  assert.ok("Tengen/games.sqlite,0" in before);

  const second = await first.browser.open(site.url);
  await second.see(say("browser-storage-play-on", { why: say("browser-storage-second-tab") }));
  await second.press("dismiss");
  await (await startSolo(second)).move("d4");
  await chooseLightTheme(second);
  assert.deepEqual(await storedBlocks(second), before);
  await second.page.close();

  await first.page.bringToFront();
  await first.reload();
  await first.reaches("Game");
  await first.board.holds(match.stones);
  await first.press("settings");
  assert.equal(await isLight(first), false);
});

browserTest("where storage is refused, the page says so and plays on", async (lab) => {
  const tab = await lab.open((await lab.site()).url, { refusesStorage: true });
  await tab.see(say("browser-storage-play-on", { why: say("browser-storage-refused") }));
  const match = await startSolo(tab);
  await match.move();
  await tab.board.holds(match.stones);
});

browserTest("an export takes the data to another site, and half of one is refused", async (lab) => {
  const old = await lab.open((await lab.site()).url);
  const match = await startSolo(old);
  await match.move();
  await chooseLightTheme(old);
  await old.press("library-export");
  await old.press("backup-export");
  const backup = await old.downloaded("tengen-backup.json");
  const text = readFileSync(backup, "utf8");
  assert.ok("identity.json" in JSON.parse(text).files);
  const half = join(lab.folder(), "half.json");
  writeFileSync(half, text.slice(0, text.length / 2));

  const tab = await old.browser.open((await lab.site()).url);
  await tab.press("settings");
  assert.equal(await isLight(tab), false);
  await tab.upload("import", half);
  await tab.see(say("backup-not-imported", { why: say("backup-not-a-backup") }));
  await tab.upload("import", backup);
  await Promise.all([tab.page.waitForNavigation(), tab.press("import-start")]);

  await tab.started();
  await tab.press("menu-continue");
  await tab.reaches("Game");
  await tab.board.holds(match.stones);
  await tab.press("settings");
  assert.equal(await isLight(tab), true);
});
