// A browser against a native client: on the host that serves the page, and through a relay.

import assert from "node:assert/strict";

import { browserTest, challenge, IS_FIREFOX, joinServingHost, say } from "./harness/index.js";

/** A host drops a guest who has been silent for ten seconds. */
const FREEZE_MS = 12_000;

async function freezeAndReturn(tab, cable) {
  await tab.hiddenDuring(async () => {
    const before = cable.connections;
    await tab.freezeFor(FREEZE_MS);
    await tab.until("the hidden page to connect again", () => cable.connections > before);
  });
  await tab.until("the seat to be back", async () => {
    await tab.settle();
    return !(await tab.shows(say("connection-reconnecting"))) && tab.shows(say("turn-yours"));
  });
}

browserTest("a guest on plain HTTP chats, is cut off and frozen, and beats a native client", async (lab) => {
  const host = await lab.server("neighbour");
  const bot = lab.bot("neighbour", host.address, "Robin", "--games", "1");
  const cable = await lab.proxy(host.url);
  const tab = await lab.open(cable.url);
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await joinServingHost(tab, host.title, "Zoë");

  // A line is shown only once the host has sent it back.
  const line = "Good luck, <b>Robin</b>!";
  await tab.type("chat-hint", line);
  await tab.key("Enter");
  await tab.see(line);
  await tab.see("Zoë");

  const match = await challenge(tab, "Robin");
  await match.move();
  await match.move();
  tab.allow(/net::ERR_|WebSocket connection/);
  cable.cut();
  const lost = say("connection-reconnecting");
  await tab.see(lost);
  cable.mend();
  await tab.until("the connection to be back", async () => !(await tab.shows(lost)));
  await tab.see(say("turn-yours"));
  await tab.board.holds(match.stones);

  if (!IS_FIREFOX) {
    await match.move();
    await freezeAndReturn(tab, cable);
    await tab.board.holds(match.stones);
  }

  await match.playOut();
  await tab.see(say("result-you-win"));
  await tab.board.holds(match.stones);
  assert.equal(await bot.ends(), 0);
  const { games, mismatches } = JSON.parse(bot.output.trim().split("\n").at(-1));
  assert.deepEqual({ games, mismatches }, { games: 1, mismatches: 0 });
});

browserTest("a link opened on the static site reaches a host behind NAT through a relay", async (lab) => {
  const host = await lab.server("home2", "--relay", await lab.relay());
  const letters = (await host.program.says("invite: ")).split(/[:#]/).at(-1);
  lab.bot("home2", host.address, "Robin");
  const site = await lab.site({ isSecure: true });

  const tab = await lab.open(`${site.url}#${letters}`);
  await tab.see(say("invitation-to-lobby", { name: host.title }));
  assert.equal(await tab.page.evaluate(() => location.href), site.url, "the secret is left on show");
  await tab.type("your-name", "Ann");
  await tab.press("accept");
  await tab.reaches("Lobby");

  const match = await challenge(tab, "Robin");
  await match.move();
  await match.move();
  await tab.board.holds(match.stones);
  assert.ok(!site.log.includes(letters), "the site was sent the secret");
});
