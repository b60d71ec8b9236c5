// Two players and a GM, through the real page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Table, answer, until } from "./table.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const SHADOWRUN = `add Ann pc agility=4 pistols=4 reaction=5 intuition=5 body=4 willpower=3 armour=6 perception=1
weapon Ann Pistol dv=7P accuracy=6 skill=pistols
add Bob pc reaction=1 intuition=1 body=3 willpower=2 armour=6
add Orc attack=30 defence=1 soak=1
weapon Orc Club dv=4S accuracy=3
note ${MARKUP}`;

test("a fight, with a reload and a restart in the middle", async (context) => {
  const table = await Table.open("shadowrun", SHADOWRUN);
  context.after(() => table.close());
  const [ann, bob] = [await table.phone("Ann"), await table.phone("Bob")];
  assert.equal(new URL(ann.url()).hash, "");
  assert.equal(await ann.evaluate("document.cookie"), "");
  await ann.locator("#latest").getByText(MARKUP).first().waitFor();
  assert.equal(await ann.locator("img").count(), 0);

  table.press("f");
  await answer(bob, "initiative", "2");
  await answer(ann, "initiative", "6");
  await ann.getByText("Your turn, Ann").waitFor();

  table.press(":attack Orc Bob\r");
  await bob.getByText("against Orc").waitFor();
  await bob.reload();
  await answer(bob, "defends", "0");
  await bob.getByText("Bob soaks").first().waitFor();
  await table.kill();
  await bob.getByText("Cut off from the game").waitFor();
  await table.start();
  table.press(`:invite ${new URL(bob.url()).port}\r`);
  await bob.getByText("Cut off from the game").waitFor({ state: "hidden" });
  await answer(bob, "soaks", "2");
  await bob.locator(".gauges").getByText("5/9").waitFor();

  await ann.getByText("Cut off from the game").waitFor({ state: "hidden" });
  await ann.getByRole("button", { name: "Attack" }).click();
  await ann.getByRole("button", { name: "Send to the GM" }).click();
  await until(() => table.shown.includes("Proposed"));
  table.press("y");
  await answer(ann, "attacks", "6");
  await bob.getByRole("button", { name: "Log" }).click();
  await bob.locator("#entries summary").first().click();
  await bob.locator("#entries").getByText("Ann threw their own dice.").first().waitFor();

  const log = readFileSync(join(table.home, "game.jsonl"), "utf8");
  assert.equal(log.match(/"text":"attack /g).length, 2);
  assert.deepEqual(table.errors, []);
});

test("a FUDGE roll from the sheet, a move from the map, and a link that is ended", async (context) => {
  const table = await Table.open("fudge", "add Ann pc sword=Good\nfield 8x8\nplace Ann 2,2");
  context.after(() => table.close());
  const ann = await table.phone("Ann");
  await ann.locator("button.tile", { hasText: /sword/i }).click();
  await answer(ann, "rolls", "+1");
  await ann.locator("#latest summary").getByText("Great").waitFor();

  await ann.getByRole("button", { name: "Field" }).click();
  const own = await ann.locator(".own circle").boundingBox();
  await ann.mouse.click(own.x + own.width / 2 + 32, own.y + own.height / 2);
  await ann.getByRole("button", { name: "Send to the GM" }).click();
  await until(() => table.shown.includes("3,2"));

  await ann.getByRole("button", { name: "Русский" }).click();
  await ann.getByText("Ждёт мастера").waitFor();
  table.press(":uninvite Ann\r");
  await ann.getByText("Эта ссылка не действует").waitFor();
  assert.equal(await ann.locator("main").isVisible(), false);
  assert.deepEqual(table.errors, []);
});
