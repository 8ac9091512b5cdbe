// Records into the page and out of it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { browserTest, cli, say } from "./harness/index.js";

browserTest("a record is uploaded, analysed, edited and downloaded", async (lab) => {
  // Black has an open three, from h8 to j8.
  const moves = ["h8", "a1", "i8", "a3", "j8", "a5"];
  const folder = lab.folder();
  writeFileSync(join(folder, "moves.txt"), moves.join(" "));
  await cli("convert", join(folder, "moves.txt"), join(folder, "three.sgf"), "--rule", "freestyle");

  const tab = await lab.open((await lab.site()).url);
  await tab.press("library");
  await tab.upload("record-choose", join(folder, "three.sgf"));
  await tab.reaches("Record");
  if (!(await tab.find("button", say("record-end"))).disabled) await tab.press("record-end");
  await tab.board.holds({ black: ["h8", "i8", "j8"], white: ["a1", "a3", "a5"] });

  await tab.choose("analysis");
  await tab.turn("analysis-switch", true);
  await tab.find("button", new RegExp(`${say("analysis-wins-in", { moves: 2 })} (g8|k8)\\b`));
  await tab.turn("analysis-switch", false);

  await tab.board.play("g8");
  await tab.choose("record-file");
  await tab.press("save");
  const { games } = await cli("show", await tab.downloaded("three.sgf"));
  assert.deepEqual(games.map((game) => game.moves), [[...moves, "g8"]]);
});
