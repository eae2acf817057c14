// The report in headless Chromium, offline. Oracles: Wythoff's game by the plain solver; the periods of .137
// (OEIS A002187) and the rare heaps of .6 (T. Czajka: 1,584, the last at 20627); the graph6 of a verdict.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { gameKey } from "../../games/definitions/identity.js";
import { familyNamed } from "../../games/families/registry.js";
import { decodeGraph } from "../../games/formats/graph6.js";
import { edgesOf } from "../../games/graph/graph.js";
import { plainGrundy, plainValue } from "../../games/solvers/plain.js";
import { COMMON, RARE, Scatter, scatterPlot } from "../../scripts/report/scatter.js";
import { saveVerdict } from "../../store/claims/verdicts.js";
import { savePeriod } from "../../store/sequences/periods.js";
import { withStore } from "../../store/store.js";
import { CHROMIUM, locate } from "../../tools/programs.mjs";
import { afterwards } from "../support/clean-up.js";
import { nimber, nimberOutput } from "../support/cli.js";
import { ROOT, tempFolder, tempPath } from "../support/folders.js";

const HOSTILE = `<img src=x onerror="document.title='run'"></p>&amp;`;
const COUNTEREXAMPLE = "F?@_w";
const QUEEN = join(ROOT, "examples/queen.mjs");
const db = tempPath();
const out = tempFolder();
let browser: Browser;

beforeAll(async () => {
  for (const command of [
    "sweep cram --rows 1..2 --cols 1..4",
    "sweep cram --rows 2 --cols 2..3 --misere",
    `sweep queen --x 2..3 --y 4..5 --game-file ${QUEEN}`,
    "sweep wythoff --a 0..60 --b 0..45",
    "sweep path --n 1..500 --k 1..2",
    "sweep queens --n 1..5",
    "sweep chomp --rows 1..3 --cols 1..3",
    "sweep chomp --shape 5,3,2",
    "sweep graph --order 1..5",
    "sweep graph --order 1..3 --directed",
    "period octal --code .137,.6,.0 --limit 65536",
    "period path --n 1..500 --k 1",
    "verify theorem-3 lemma-2 --depth quick",
  ]) {
    await nimberOutput(`${command} --db ${db} --threads 1`);
  }
  expect((await nimber(`sweep cram --rows 9 --cols 9 --time-limit 100ms --threads 1 --db ${db}`)).code).toBe(
    1,
  );
  await withStore(db, "write", (store) => {
    const counterexample = { graph: COUNTEREXAMPLE, [HOSTILE]: HOSTILE };
    const texts = { claim: "mine", statement: HOSTILE, range: HOSTILE };
    saveVerdict(store, { ...texts, verdict: "refuted", cases: 1, bounds: {}, counterexample, observed: {} });
    const observed = {
      status: "observed",
      period: 3,
      preperiod: 0,
      computed: 60,
      along: "n",
      range: "0..59",
    };
    const family = gameKey(familyNamed("subtraction"), "misere");
    savePeriod(store, { family, params: { set: [1, 2] }, ...observed }, { workerId: null, solverVersion: 1 });
    store.sql("UPDATE runs SET title = ? WHERE id = 1").run(HOSTILE);
  });
  await nimberOutput(["report", "--db", db, "--out", out, "--game-file", QUEEN]);
  browser = await chromium.launch({ executablePath: locate(CHROMIUM.commands), args: ["--disable-quic"] });
  afterwards(() => browser.close());
});

async function open(file: string, width = 1200): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true });
  afterwards(() => page.close());
  await page.goto(pathToFileURL(join(out, file)).href);
  return page;
}

test.each([1200, 360])(
  "at %i px every page is linked, fits, and loads nothing from outside",
  async (width) => {
    const page = await open("index.html", width);
    const complaints: string[] = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("request", (request) => request.url().startsWith("file:") || complaints.push(request.url()));
    const reached = new Set(["index.html"]);
    for (const file of reached) {
      await page.goto(pathToFileURL(join(out, file)).href);
      const found = await page.evaluate(() => ({
        links: [...document.links].map((link) => link.getAttribute("href").split("#")[0]),
        width: document.documentElement.scrollWidth,
        background: getComputedStyle(document.querySelector("nav")).backgroundColor,
      }));
      for (const link of found.links) if (link !== "explore.html") reached.add(link);
      expect(found.width, file).toBeLessThanOrEqual(width);
      expect(found.background, file).not.toBe("rgba(0, 0, 0, 0)");
      expect(readFileSync(join(out, file), "utf8"), file).not.toMatch(/NaN|undefined|Infinity|\[object/);
    }
    expect([...reached, "explore.html", "style.css"].sort()).toEqual(readdirSync(out).sort());
    expect(complaints).toEqual([]);
  },
);

/** The text that a reader sees in each cell, by the cell's tooltip. */
function cellsOf(page: Page) {
  return page
    .locator("svg")
    .first()
    .evaluate((svg) => {
      const texts = [...svg.querySelectorAll("text")].map((text) => ({
        text,
        box: text.getBoundingClientRect(),
      }));
      return [...svg.querySelectorAll("rect")].map((cell) => {
        const { left, right, top, bottom } = cell.getBoundingClientRect();
        const inside = texts.find(
          ({ box }) => box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom,
        );
        return {
          title: cell.textContent,
          shown: inside?.text.textContent,
          fill: getComputedStyle(cell).fill,
        };
      });
    });
}

test("each cell of a heat map shows its position's value", async () => {
  const cells = await cellsOf(await open("family-wythoff.html"));
  expect(cells.length).toBe(30 * 38);
  const options = ([a, b]: number[]) =>
    Array.from({ length: Math.max(a, b) }, (_, less) => less + 1)
      .flatMap((take) => [
        [a - take, b],
        [a, b - take],
        [a - take, b - take],
      ])
      .filter((heaps) => Math.min(...heaps) >= 0);
  for (const { title, shown } of cells.filter((_, index) => index % 37 === 0)) {
    const [, a, b] = title.match(/^a (\d+), b (\d+):/).map(Number);
    expect(shown, title).toBe(String(plainValue([a, b], options, String)));
  }
});

test("an unsolved cell looks like no solved one, and a position never tried has no cell", async () => {
  const cells = await cellsOf(await open("family-cram.html"));
  expect(cells.length).toBe(9);
  const [unsolved, ...others] = cells.filter(({ shown }) => shown === "?");
  expect([unsolved.title, others]).toEqual(["rows 9, cols 9: unsolved", []]);
  expect(cells.filter(({ fill }) => fill === unsolved.fill)).toEqual([unsolved]);
});

test("graphs and digraphs are counted apart, and a Chomp shape is no cell of the table of bars", async () => {
  const counted = await cellsOf(await open("family-graph.html"));
  expect(counted.reduce((sum, { shown }) => sum + Number(shown), 0)).toBe(1 + 2 + 4 + 11 + 34);
  const chomp = await open("family-chomp.html");
  expect((await cellsOf(chomp)).length).toBe(9);
  expect(await chomp.locator("tbody").innerText()).toContain("5,3,2");
});

test("a sequence's preperiod and period are shaded to scale", async () => {
  const page = await open("octal-0.137.html");
  const [before, first] = await Promise.all(
    ["preperiod", "period"].map((name) => page.locator(`.wide g.${name} rect`).boundingBox()),
  );
  expect(before.width / first.width).toBeCloseTo(52 / 34, 2);
  expect(first.x).toBeCloseTo(before.x + before.width, 0);
  expect(await (await open("periods.html")).locator("tbody tr", { hasText: ".137" }).innerText()).toMatch(
    /proved\s+34\s+52/,
  );
});

test("rare values are marked as far as they go, and no period is claimed where none is proved", async () => {
  const page = await open("octal-0.6.html");
  const widthOf = (kind: string) =>
    page
      .locator(`.wide path.${kind}`)
      .first()
      .evaluate((path: SVGPathElement) => path.getBBox().width);
  expect((await widthOf("rare")) / (await widthOf("common"))).toBeCloseTo(20627 / 65536, 1);
  expect(await page.locator(".tiles").innerText()).toContain("1,584");
  expect(await page.locator("g.period, .badge").count()).toBe(0);
  expect(statSync(join(out, "octal-0.6.html")).size).toBeLessThan(500_000);
});

test("2^24 heaps make a light plot, in which one rare heap still shows", () => {
  const scatter = new Scatter(0, 2 ** 24 - 1, 999);
  // Every other row of the grid is the worst case: no two boxes join into one stroke.
  for (let n = 0; n < 2 ** 24; n += 5) scatter.add(n, Math.ceil(((n % 54) * 2 * 1000) / 110), COMMON);
  scatter.add(12_345_678, 500, RARE);
  expect(scatter.strokes(RARE)).toHaveLength(1);
  expect(Math.abs(scatter.strokes(RARE)[0].n - 12_345_678)).toBeLessThan(2 ** 24 / scatter.columns);
  expect(scatterPlot(scatter, "heap").text.length).toBeLessThan(350_000);
});

test("counterexamples are drawn, and users' text stays text", async () => {
  const page = await open("paper.html");
  const card = (claim: string) => page.locator("section", { has: page.locator("h3", { hasText: claim }) });
  expect(await card("lemma-2").locator(".badge").innerText()).toBe("holds");
  expect(await card("theorem-3").locator(".vertex").count()).toBe(3);
  expect(await card("mine").locator(".edge").count()).toBe(edgesOf(decodeGraph(COUNTEREXAMPLE)).length);
  for (const shown of [page, await open("runs.html")]) {
    expect(await shown.locator("main").innerText()).toContain(HOSTILE);
    expect(await shown.locator("img").count()).toBe(0);
  }
});

test.each([
  ["family-wythoff.html", "a 5, b 2: 4", "wythoff a=5 b=2", 4],
  ["family-cram.html", "rows 2, cols 3: 1", "cram rows=2 cols=3", 1],
  ["family-cram.misere.html", "rows 2, cols 3: 0", "cram rows=2 cols=3, misère", 0],
  ["family-queen.html", "x 3, y 4: 2", "queen x=3 y=4", 2],
])("a cell of %s opens its position in the explorer", async (file, cell, title, value) => {
  const page = await open(file);
  await page.locator("svg a", { hasText: new RegExp(`^${cell}$`) }).click();
  await page.waitForSelector('[data-search="ended"]');
  expect(await page.locator("h1").innerText()).toBe(title);
  expect(await page.locator("#verdict").innerText()).toContain(`Value ${value}.`);
});

test("a counterexample opens in the explorer", async () => {
  const page = await open("paper.html");
  await page.locator("section", { hasText: "mine" }).getByRole("link").click();
  await page.waitForSelector('[data-search="ended"]');
  expect(await page.locator("h1").innerText()).toBe(`graph ${COUNTEREXAMPLE}`);
  expect(await page.locator("#verdict").innerText()).toContain(
    `Value ${plainGrundy(decodeGraph(COUNTEREXAMPLE))}.`,
  );
});

test("the two conventions are kept apart, and named", async () => {
  const page = await open("family-cram.misere.html");
  expect(await page.locator(".lead").innerText()).toContain("Misère play");
  expect((await cellsOf(page)).length).toBe(2);
  const headings = await (await open("index.html")).locator("h2, h3").allInnerTexts();
  const misere = headings.findIndex((heading) => heading.startsWith("Misère play"));
  expect(headings.slice(misere + 1)).toEqual(["cram, misère →"]);
  const periods = (await open("periods.html")).locator("h2:text('Misère play') + div");
  expect(await periods.innerText()).toMatch(/subtraction set=1,2.*observed\s+3\s/s);
});

test("a report replaces an earlier one whole, and never someone else's pages", async () => {
  const [empty, folder] = [tempPath(), tempFolder()];
  await withStore(empty, "create", () => {});
  writeFileSync(join(folder, "family-cram.html"), readFileSync(join(out, "family-cram.html")));
  await nimberOutput(["report", "--db", empty, "--out", folder]);
  expect(existsSync(join(folder, "family-cram.html"))).toBe(false);
  expect(readFileSync(join(folder, "index.html"), "utf8")).toContain("No values yet");

  writeFileSync(join(folder, "index.html"), "my own page");
  for (const target of [folder, join(folder, "index.html")]) {
    expect((await nimber(["report", "--db", empty, "--out", target])).code).toBe(2);
  }
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("my own page");
});
