// A club night on a server: one browser plays in a tournament with bots, and another is the projector.

import assert from "node:assert/strict";

import { PNG } from "pngjs";

import { browserTest, joinServingHost, like, Match, say } from "./harness/index.js";

const TITLE = "Friday <b>Swiss</b>";

browserTest("a browser plays a tournament with bots, and a projector follows it", async (lab) => {
  const host = await lab.server("neighbour");
  const tournament = (...words) => host.command("tournament", ...words);
  const format = ["--system", "swiss", "--rounds", "2", "--clock", "10+5"];
  const id = await tournament("create", ...format, "--title", TITLE, "--hold", "--countdown", "5");
  const report = async () => JSON.parse(await tournament("standings", id, "--json"));
  const visit = async (name, options) => {
    const tab = await lab.open(host.url, options);
    await joinServingHost(tab, host.title, name);
    await tab.click("button", TITLE);
    await tab.reaches("Tournament");
    return tab;
  };

  // The first to enter opens on the first board.
  const player = await visit("Zoë");
  await player.press("tourney-enter");
  await player.see(say("tourney-own-entered"));
  const hall = await visit("Hall", { device: { width: 1024, height: 768 } });
  await hall.press("tourney-projector");
  await hall.reaches("Projector");
  await hall.see("Zoë");
  const bots = lab.bot("neighbour", host.address, "Robin", "--clients", "3", "--tournament", id);
  await hall.see(say("projector-players", { count: 4 }));
  await hall.see(TITLE);

  await tournament("start", id);
  await hall.see(/^0:0\d$/);
  await player.reaches("Game");
  await player.see(say("tourney-round-and-board", { round: 1, board: 1 }));
  const { first, second: opponent } = (await report()).rounds[0][0];
  assert.equal(first, "Zoë");

  const topBoard = (values) => hall.find("paragraph", like("projector-game", { number: 1, ...values }));
  const running = await hall.find("paragraph", /Zoë \d+:\d\d/);
  await hall.until("Zoë's clock to run", async () => !(await hall.shows(running.name)));
  await hall.see(like("projector-game", { number: 2 }));
  assert.equal(await looksAtCentre(hall, await topBoard({ count: 0 })), "wood");

  const match = new Match(player);
  await match.move("h8");
  assert.equal(await looksAtCentre(hall, await topBoard({ count: 2 })), "black");
  await match.playOut();
  await player.see(say("result-you-win"));
  await topBoard({ first: "Zoë 1", second: `${opponent} 0`, count: match.moves.length });
  await hall.see(like("projector-standing", { name: "Zoë", points: "1" }));

  // She is still at her finished game when the next one begins.
  await hall.see(say("tournament-phase-waiting", { round: 2 }));
  await tournament("next", id);
  await player.see(like("tourney-round-and-board", { round: 2 }));
  await hall.see(/Zoë \d+:\d\d/);
  await player.press("resign");
  await player.see(say("ask-resign"));
  await player.press("resign");

  await hall.see(say("tournament-end-completed"));
  const { finished, standings } = await report();
  assert.ok(finished);
  assert.equal(standings.find(({ name }) => name === "Zoë").points, 1);
  const lines = standings.map(({ rank, name, points }) =>
    say("projector-standing", { rank, name, points: String(points) }),
  );
  const shown = (await hall.widgets()).map(({ name }) => name).filter((name) => lines.includes(name));
  assert.deepEqual(shown, [...lines.slice(0, 3), ...lines], "the podium, and then the standings");
  await hall.rest();
  assert.equal(await bots.ends(), 0);
});

/**
 * What a screenshot shows on the middle point of one of the projector's boards.
 * @param {import("./harness/tab.js").Tab} tab
 * @param {import("./harness/probe.js").Widget} card
 * @returns {Promise<string>} "black", "wood" or a colour that is neither.
 */
async function looksAtCentre(tab, { x, y, width }) {
  await tab.settle();
  const picture = PNG.sync.read(Buffer.from(await tab.page.screenshot({ captureBeyondViewport: false })));
  // The players' lines lie below the board. A little aside, the pixel is clear of the grid.
  const aside = 0.016 * width;
  const row = Math.round(y - 0.135 * width + aside);
  const start = 4 * (row * picture.width + Math.round(x + aside));
  const [red, green, blue] = picture.data.subarray(start, start + 3);
  if (Math.max(red, green, blue) < 100) return "black";
  return red - blue > 50 ? "wood" : `rgb(${red}, ${green}, ${blue})`;
}
