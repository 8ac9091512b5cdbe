// Playing alone: whole games in each view, a puzzle, and what the page does while nobody plays.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { benchInWorker, browserTest, cli, IS_FIREFOX, like, PHONE, say, startSolo } from "./harness/index.js";

const IDLE_MS = 2500;

/** Makes the first move on a board that two fingers have zoomed. */
async function moveZoomedIn(match) {
  const { tab } = match;
  const whole = await tab.board.steadyCell("h8");
  const zoom = async () => (await tab.board.cell("h8")).width / whole.width;
  await tab.pointer.pinch(whole, 3);
  await tab.until("the board to grow", async () => (await zoom()) > 1.5);
  assert.ok((await tab.board.cell("a1")).clipped);
  assert.equal(await tab.shows(like("confirm-tap")), false, "the pinch chose a point");
  await tab.board.holds({ black: [], white: [] });

  await match.move("h8");
  await tab.press("show-whole-board");
  await tab.until("the whole board", async () => (await zoom()) < 1.1);
}

async function winAfterFirstMove(match) {
  const { tab } = match;
  const expected = "black white wood";
  await tab.until(`the pixels of ${expected}`, async () => {
    const looks = await tab.board.looksAt([...match.moves, "c3"]);
    tab.log += `The pixels are ${looks.join(" ")}.\n`;
    return looks.join(" ") === expected;
  });
  await match.playOut();
  assert.equal(match.result, "black");
  await tab.see(say("result-you-win"));
  await tab.board.holds(match.stones);
}

/** The far row's length over the near one's. */
async function perspective(tab) {
  const corners = ["a15", "o15", "a1", "o1"].map(async (point) => (await tab.board.cell(point)).x);
  const [farLeft, farRight, nearLeft, nearRight] = await Promise.all(corners);
  return (farRight - farLeft) / (nearRight - nearLeft);
}

browserTest("a solo game in 2D is won with the mouse", async (lab) => {
  const tab = await lab.open((await lab.site()).url);
  const match = await startSolo(tab);
  await match.move();
  await winAfterFirstMove(match);
  assert.equal((await perspective(tab)).toFixed(2), "1.00");
});

browserTest("a solo game in 3D is won on a phone, with a pinch, and two taps to a stone", async (lab) => {
  const tab = await lab.open((await lab.site()).url, { device: PHONE });
  await tab.press("settings");
  await tab.choose("view-3d");
  await tab.press("back");
  const match = await startSolo(tab);
  // Only Chromium's driver is known to hold two fingers down.
  await (IS_FIREFOX ? match.move() : moveZoomedIn(match));
  await winAfterFirstMove(match);
  assert.ok((await perspective(tab)) < 0.98, "the board is flat");
});

browserTest("a puzzle is solved at the first try", async (lab) => {
  const tab = await lab.open((await lab.site()).url);
  await tab.press("learn-entry");
  await tab.choose("puzzles");
  await tab.choose("rule-freestyle");
  await tab.press("puzzles-fours");
  await tab.reaches("Exercise");
  await tab.see(like("turn-color"));
  const turn = (await tab.shows(say("turn-color", { color: say("black") }))) ? "black" : "white";

  while (!(await tab.shows(say("exercise-solved")))) {
    await tab.settle();
    const { black, white } = await tab.board.stones();
    const { status, line } = await cli("solve", "--vcf", `black:${black} white:${white} turn:${turn}`);
    assert.equal(status, "win");
    await tab.board.play(line[0]);
    await tab.until(`the answer to ${line[0]}`, async () => {
      await tab.settle();
      return (await tab.shows(say("exercise-solved"))) || tab.shows(say("exercise-right"));
    });
  }
  await tab.see(like("puzzle-rated"));
});

browserTest("no frame is drawn while idle, at the menu or in a game", async (lab) => {
  const tab = await lab.open((await lab.site()).url);
  const assertIdle = async () => {
    await tab.rest();
    assert.deepEqual(await tab.drawnDuring(() => sleep(IDLE_MS)), { frames: 0, draws: 0 });
  };
  await assertIdle();
  const busy = await tab.drawnDuring(async () => (await startSolo(tab)).move());
  assert.ok(busy.frames > 0 && busy.draws > 0, "the counters see nothing at all");
  await assertIdle();
});

browserTest("the worker's bench searches the same nodes as the native one", async (lab) => {
  const tab = await (await lab.browser()).newTab();
  const [[inWorker], native] = await Promise.all([
    benchInWorker(tab, await lab.site(), 1),
    cli("bench"),
  ]);
  assert.ok(native.nodes > 0);
  assert.equal(inWorker.nodes, native.nodes);
});
