// A table for the browser tests: the real program in a pseudo-terminal, and phones in Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/roundkeeper");

export async function until(isDone) {
  for (let tries = 0; !isDone(); tries++) {
    if (tries > 400) throw new Error(`never came true: ${isDone}`);
    await sleep(50);
  }
}

export class Table {
  /** Whatever a page complained of. */
  errors = [];

  static async open(system, setUp) {
    const table = new Table();
    table.home = mkdtempSync(join(tmpdir(), "roundkeeper-"));
    mkdirSync(join(table.home, "roundkeeper"));
    const homes = { HOME: table.home, XDG_CONFIG_HOME: table.home, XDG_DATA_HOME: table.home, TMPDIR: table.home };
    const env = { PATH: process.env.PATH, TERM: "xterm-256color", LANG: "C.UTF-8", SHELL: "/bin/sh", ...homes };
    table.options = { cwd: table.home, env };
    writeFileSync(join(table.home, "roundkeeper/config.toml"), '[seats]\nlisten = "127.0.0.1:0"');
    table.run(["new", "game.jsonl", "--system", system, "--seed", "1"]);
    table.run(["run", "game.jsonl"], setUp);
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    table.browser = await chromium.launch({ executablePath });
    await table.start();
    table.press(":invite\r\r");
    await until(() => existsSync(join(table.home, "game.jsonl.seats")));
    return table;
  }

  run(words, input = "") {
    return execFileSync(PROGRAM, words, { ...this.options, input, encoding: "utf8" });
  }

  /** `script` gives the program a terminal. */
  async start() {
    const command = `stty cols 80 rows 24; echo $$ > pid; exec "${PROGRAM}" game.jsonl`;
    this.gm = spawn("script", ["-qfc", command, "/dev/null"], this.options);
    this.shown = "";
    this.gm.stdout.on("data", (bytes) => (this.shown += bytes));
    await until(() => this.shown.includes("help"));
  }

  async kill() {
    process.kill(Number(readFileSync(join(this.home, "pid"), "utf8")), "SIGKILL");
    this.gm.stdin.end();
    await once(this.gm, "exit");
  }

  press(keys) {
    this.gm.stdin.write(keys);
  }

  /** With no name, the television's. */
  link(name) {
    const { links } = JSON.parse(this.run(["links", "game.jsonl", "--json"]));
    return links.find(({ characters }) => characters[0] === name).url;
  }

  async phone(name, options = {}) {
    const page = await this.browser.newPage({ viewport: { width: 360, height: 640 }, ...options });
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => /Security|Trusted/.test(message.text()) && this.errors.push(message.text()));
    await page.goto(this.link(name));
    await page.locator("nav button").first().waitFor({ state: "attached" });
    return page;
  }

  async close() {
    await this.browser.close();
    await this.kill();
    rmSync(this.home, { recursive: true });
  }
}

/** Waits for a question with these words, and answers it with the player's own dice. */
export async function answer(page, words, result) {
  await page.locator("#question:not([inert]) h2", { hasText: words }).waitFor();
  await page.getByRole("radio", { name: result, exact: true }).check();
  await page.locator("#question .main").click();
}
