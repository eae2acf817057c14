// The explorer in headless Chromium, offline and from file://.
// Oracle: the plain mex definition on each game's rules, in normal and in misère play.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { afterEach, beforeAll, expect, test } from "vitest";
import { Play } from "../../games/analysis/play.js";
import { families, familyNamed } from "../../games/families/registry.js";
import { plainMisereValue } from "../../games/misere/plain.js";
import { plainValue } from "../../games/solvers/plain.js";
import { explore } from "../../index.js";
import { positionsIn } from "../../producer/enumerate.js";
import { select } from "../../producer/selection.js";
import { loadGames } from "../../queue/user-files/games.js";
import { addressIn, addressOf, hashOf } from "../../scripts/explorer/address.js";
import { CHROMIUM, locate } from "../../tools/programs.mjs";
import { afterwards } from "../support/clean-up.js";
import { nimber, nimberOutput } from "../support/cli.js";
import { tempFolder } from "../support/folders.js";

const folder = tempFolder();
const CRAM = join(folder, "cram.html");
const complaints: string[] = [];
let page: Page;

beforeAll(async () => {
  await nimberOutput(`explore cram --rows 3 --cols 4 --out ${CRAM}`);
  const browser = await chromium.launch({
    executablePath: locate(CHROMIUM.commands),
    args: ["--disable-quic"],
  });
  afterwards(() => browser.close());
  page = await browser.newPage({ offline: true });
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || complaints.push(request.url()));
});

afterEach(() => expect(complaints.splice(0)).toEqual([]));

let visits = 0;

/** One tab serves all tests, since a new one is slow to start. The query makes it load the file afresh. */
async function open(file: string, hash = "", width = 1100): Promise<void> {
  await page.setViewportSize({ width, height: 800 });
  await page.goto(`${pathToFileURL(file).href}?${++visits}${hash}`);
}

const settled = () => page.waitForSelector('[data-search="ended"]');
const lineOf = () => page.evaluate(() => location.hash).then((hash) => addressIn(hash).after);
const turns = (count: number) =>
  page.waitForFunction((wanted) => document.querySelectorAll("#line li").length === wanted, count);

/** What a reader sees on each move, by its name. */
const marksIn = (part: string) =>
  page.$$eval(`${part} [data-move]`, (moves: HTMLElement[]) =>
    Object.fromEntries(moves.map((move) => [move.dataset.move, move.querySelector(".value").textContent])),
  );

function expectedMarks(play: Play, line: readonly string[], misere: boolean) {
  const value = (position) =>
    (misere ? plainMisereValue : plainValue)(position, play.rules.options, JSON.stringify);
  const { options } = play.options(play.follow(line).at(-1)?.position ?? play.rules.start, 1000);
  return Object.fromEntries(options.map(({ move, position }) => [move, String(value(position) || "★0")]));
}

/** Clicks a winning move if there is one, lets the machine answer, and holds every value on the way to the definition. */
async function playOut(play: Play, part: string, misere = false): Promise<string> {
  await page.check("#answers");
  for (;;) {
    await settled();
    const line = await lineOf();
    const marks = await marksIn(part);
    expect(marks).toEqual(expectedMarks(play, line, misere));
    const moves = Object.keys(marks);
    if (moves.length === 0) return page.innerText("#verdict");
    const move = moves.find((name) => marks[name] === "★0") ?? moves.at(-1);
    await page.click(`${part} [data-move=${JSON.stringify(move)}] ${part === "#picture" ? ".face" : ""}`, {
      force: true,
    });
    const goesOn = Object.keys(expectedMarks(play, [...line, move], misere)).length > 0;
    await turns(line.length + (goesOn ? 2 : 1));
  }
}

test.each([
  ["cram", { rows: 3, cols: 4 }, false, "#picture"],
  ["cram", { rows: 3, cols: 4 }, true, "#picture"],
  ["cram", { board: "xx.x/xxxx/.xxx", wrap: "cols" }, false, "#picture"],
  ["grid", { rows: 4, cols: 4 }, false, "#picture"],
  ["queens", { n: 5 }, false, "#picture"],
  ["chomp", { rows: 3, cols: 4 }, false, "#picture"],
  ["petersen", { n: 6, k: 2 }, false, "#picture"],
  ["arc-kayles", { graph: "FhCKG" }, true, "#picture"],
  ["octal", { code: ".77", heaps: [3, 4] }, false, "#moves"],
])(
  "a whole game of %s %j (misère: %s) is won by whom the definition says",
  async (name, params, misere, part) => {
    const play = new Play(familyNamed(name), params);
    await open(CRAM, hashOf({ ...addressOf(play.game, params), misere }));
    const winner = Object.values(expectedMarks(play, [], misere)).includes("★0") ? "first" : "second";
    expect(await playOut(play, part, misere)).toContain(`The ${winner} player has won`);
  },
);

test("every built-in game opens, with the right values", async () => {
  await open(CRAM);
  const small = {
    n: 4,
    rows: 2,
    cols: 3,
    heaps: [1, 2],
    a: 4,
    b: 3,
    code: ".77",
    head: 4,
    legs: 2,
    set: [2, 3],
  };
  for (const game of families) {
    const names = game.forms[0]?.map(({ name }) => name).filter((name) => name in small);
    const args = names ? Object.fromEntries(names.map((name) => [name, small[name]])) : { order: 4 };
    const params = [...positionsIn(select(game, { ...args, ...(game.name === "petersen" && { k: 1 }) }))].at(
      -2 + Number(!game.input),
    );
    await page.evaluate((hash) => location.assign(hash), hashOf(addressOf(game, params)));
    await page.waitForSelector(`h1:text-matches("^${game.name} ")`);
    await settled();
    expect(await marksIn("#moves"), game.name).toEqual(expectedMarks(new Play(game, params), [], false));
  }
});

test("a whole game is played by keyboard at phone width, undone, and shared by its URL", async () => {
  await open(CRAM, "", 360);
  await settled();
  const focused = () => page.evaluate(() => (document.activeElement as HTMLElement).dataset.move);
  while ((await focused()) === undefined) await page.keyboard.press("Tab");
  expect(await page.locator(":focus").getAttribute("aria-label")).toMatch(
    /^cover \(1,1\)-\(1,2\): leaves value \d/,
  );
  await page.keyboard.press("ArrowDown");
  const second = await focused();
  expect(second).not.toBe("1,1-1,2");
  let count = 0;
  while ((await focused()) !== undefined) {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await page.keyboard.press(count % 2 === 0 ? "Enter" : "m");
    await turns(++count);
  }
  expect(await page.innerText("#verdict")).toContain("has won");
  expect((await lineOf())[0]).toBe(second);
  await page.keyboard.press("u");
  await turns(count - 1);
  await settled();

  const [shown, { hash }] = [await page.innerText("#play"), new URL(page.url())];
  await page.goBack();
  await turns(count);
  await open(CRAM, hash);
  await settled();
  expect(await page.innerText("#play")).toBe(shown);
});

test("the arrow keys reach every move", async () => {
  await open(CRAM);
  await settled();
  const reached = await page.evaluate(() => {
    const seen = new Set([document.querySelector<SVGElement>(".target")]);
    for (const target of seen) {
      for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
        target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        if (document.activeElement.matches(".target")) seen.add(document.activeElement as SVGElement);
      }
    }
    return seen.size;
  });
  expect(reached).toBe(17);
});

test("a position that is too hard says so, shows no value, and can still be played", async () => {
  await open(CRAM, "#family=cram&rows=11&cols=11");
  await page.waitForSelector('#state:text("too hard")');
  expect(new Set(Object.values(await marksIn("#picture")))).toEqual(new Set(["?"]));
  await page.click('#moves [data-move="1,1-1,2"]');
  await turns(1);
});

test("rules that never return do not freeze the page", async () => {
  const gameFile = join(folder, "stuck.mjs");
  writeFileSync(
    gameFile,
    `export default ({ ruleGame, integer }) => ruleGame({ name: "stuck", params: { n: integer(0, 9) }, start: ({ n }) => n,
      options(n) { while (n === 5); return n === 6 ? [5, 2] : n > 0 ? [n - 1] : []; } });`,
  );
  const { file } = await explore("stuck", { n: 1 }, { gameFile, out: join(folder, "stuck.html") });
  await open(file, hashOf(addressOf((await loadGames([gameFile])).named("stuck"), { n: 6 })));
  await page.click('#moves [data-move="2"]');
  await page.waitForSelector('#verdict:text("Value 0. The second player")');
});

test("the machine mirrors on a board that no search could solve", async () => {
  await open(CRAM, "#family=cram&rows=10&cols=10");
  await page.check("#answers");
  await page.click('#moves [data-move="1,2-2,2"]');
  await turns(2);
  expect(await lineOf()).toEqual(["1,2-2,2", "9,9-10,9"]);
  await page.click("#undo");
  await turns(0);
});

test.each([
  ["#after=9,9", /"9,9" is not a legal move at the start; the legal moves are 1,1-1,2 /],
  ["#family=cram&rows=x&cols=2", /rows cannot be/],
  ["#family=cram&rows=1000&cols=1000", /too large/],
  ["#family=<img src=x>", /does not have the rules of <img src=x>/],
])("the address %s is refused", async (hash, message) => {
  await open(CRAM, hash);
  await page.waitForSelector('[data-search="failed"]');
  expect(await page.innerText("#error")).toMatch(message);
});

test("users' games are played, with the files that they import", async () => {
  const gameFile = join(folder, "games.mjs");
  writeFileSync(join(folder, "takes.json"), "[1, 3]");
  writeFileSync(
    join(folder, "takes.mjs"),
    'export { default as TAKES } from "./takes.json" with { type: "json" };',
  );
  writeFileSync(
    gameFile,
    `import { TAKES } from "./takes.mjs";
    export default ({ ruleGame, heapGame, graphGame, fromEdges, canonicalKey }) => [
      ruleGame({ name: "count", start: () => [7, canonicalKey(fromEdges(2, []))], options: ([n, key]) => TAKES.filter((t) => t <= n).map((t) => [n - t, key]) }),
      heapGame({ name: "halves", *options(n) { if (n > 0) yield [n - 1]; if (n > 1 && n % 2 === 0) yield [n / 2, n / 2]; } }),
      graphGame({ name: "fork", graph: () => fromEdges(5, [[0, 1], [1, 2], [1, 3], [3, 4]]), move: (_, v) => "</script><b>" + v }),
    ];`,
  );
  const catalogue = await loadGames([gameFile]);
  for (const [name, args, part] of [
    ["count", {}, "#moves"],
    ["halves", { heaps: [2, 3] }, "#moves"],
    ["fork", {}, "#picture"],
  ]) {
    const { file } = await explore(name, args, { gameFile, out: join(folder, `${name}.html`) });
    await open(file);
    expect(await playOut(new Play(catalogue.named(name), args), part)).toContain("has won");
    if (name === "fork") expect(await page.innerText("#line")).toContain("</script><b>");
  }
});

test("the page opens with the names of the user's graph, the moves of --after, and the convention", async () => {
  writeFileSync(join(folder, "g.txt"), "a b\nb c\nc d\nd e\n");
  await nimberOutput("explore graph --input g.txt --after a --misere --out g.html", { cwd: folder });
  await open(join(folder, "g.html"));
  await settled();
  expect(await marksIn("#picture")).toEqual({ c: "★0", d: "1", e: "★0" });
  await page.click("#undo");
  await turns(0);
  await page.reload();
  await settled();
  expect([await page.isChecked("#misere"), await page.locator(".target").count()]).toEqual([true, 5]);
});

test("explore refuses an illegal move, rules that need Node, and somebody else's file", async () => {
  writeFileSync(join(folder, "notes.html"), "mine");
  writeFileSync(
    join(folder, "node.mjs"),
    'import "node:os";\nexport default ({ heapGame }) => heapGame({ name: "g", options: () => [] });',
  );
  for (const [args, message] of [
    ["nim --heaps 1 --after 1:1 --out no.html", /the legal moves are 1:0/],
    ["g --n 1 --game-file node.mjs --out no.html", /it imports node:os/],
    ["nim --heaps 1 --out notes.html", /not a page that explore wrote/],
  ]) {
    const { code, stderr } = await nimber(`explore ${args}`, { cwd: folder });
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
  expect([existsSync(join(folder, "no.html")), readFileSync(join(folder, "notes.html"), "utf8")]).toEqual([
    false,
    "mine",
  ]);
});
