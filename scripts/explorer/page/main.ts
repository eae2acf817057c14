// The explorer's page. The URL is its state: each move makes a new one, which the worker is then asked about.
import type { Analysis } from "../../../games/analysis/analysis.js";
import { type Address, addressIn, hashOf } from "../address.js";
import type { Contents, Reply } from "../messages.js";
import { steerByKeys } from "./keyboard.js";
import { choose } from "./machine.js";
import { Solver } from "./solver.js";
import { byId, say, showPosition, showValues } from "./view.js";
import type { Search } from "./words.js";

/** After this long the page calls a position hard, and the machine guesses. */
const HARD_MS: number = 4000;

const contents: Contents = JSON.parse(byId("contents").textContent);
const solver: Solver = new Solver(JSON.parse(byId("worker").textContent), contents, hear);
const answers: HTMLInputElement = byId("answers");

let address: Address = contents.opening;
/** Undefined from a move until the worker has drawn what it leads to. */
let analysis: Analysis | undefined;
let search: Search = "running";
let hardTimer: ReturnType<typeof setTimeout> | undefined;
let isMachinesTurn: boolean = false;
/** The turns at which the machine answered a move. Undo takes back both. */
const answered: Set<number> = new Set();

function show(): void {
  if (analysis === undefined) {
    if (search === "hard") say("state", "The rules are slow to give this position. Undo goes back.");
    return;
  }
  showValues(analysis, search, address.misere);
  if (!isMachinesTurn || analysis.options.length === 0) return;
  const choice = choose(analysis, search !== "running");
  if (choice) go({ ...address, after: [...address.after, choice.move] });
  say("machine-says", choice?.words ?? "The machine is thinking.");
}

function setSearch(state: Search): void {
  search = state;
  clearTimeout(hardTimer);
  if (state === "running") hardTimer = setTimeout(() => setSearch("hard"), HARD_MS);
  show();
}

function hear(reply: Reply): void {
  if (reply.type === "begun") return;
  if (reply.type === "error") {
    analysis = undefined;
    byId("play").hidden = true;
    for (const id of ["verdict", "state", "progress"]) say(id, "");
    say("error", reply.message.replace(/^--after: /, ""));
    document.body.dataset.search = "failed";
    setSearch("ended");
    return;
  }
  analysis = reply.analysis;
  if (reply.type === "position") showPosition(reply.shown, analysis);
  if (reply.type === "values" && reply.isLast) setSearch("ended");
  else show();
}

function open(next: Address): void {
  [address, analysis, isMachinesTurn] = [next, undefined, false];
  for (const turn of answered) if (turn >= next.after.length) answered.delete(turn);
  for (const id of ["error", "machine-says"]) say(id, "");
  for (const id of ["undo", "restart"]) byId(id).ariaDisabled = String(next.after.length === 0);
  byId<HTMLInputElement>("misere").checked = next.misere;
  document.body.dataset.search = "opening";
  setSearch("running");
  solver.analyse(next);
}

function go(next: Address): void {
  history.pushState(null, "", hashOf(next));
  open(next);
}

function play(move: string): void {
  if (analysis === undefined || isMachinesTurn) return;
  go({ ...address, after: [...address.after, move] });
  isMachinesTurn = answers.checked;
  if (isMachinesTurn) answered.add(address.after.length - 1);
}

function undo(): void {
  const { after } = address;
  if (after.length > 0) go({ ...address, after: after.slice(0, answered.has(after.length - 2) ? -2 : -1) });
}

function machineMoves(): void {
  isMachinesTurn = true;
  show();
}

function stopOrResume(): void {
  if (search === "stopped") open(address);
  else {
    solver.stop();
    setSearch("stopped");
  }
}

function followUrl(): void {
  open(location.hash.length > 1 ? addressIn(location.hash) : contents.opening);
}

const ACTIONS: Readonly<Record<string, () => unknown>> = {
  undo,
  restart: () => address.after.length > 0 && go({ ...address, after: [] }),
  machine: machineMoves,
  search: stopOrResume,
  misere: () => go({ ...address, misere: !address.misere }),
};
const KEYS: Readonly<Record<string, () => unknown>> = { u: undo, m: machineMoves };

for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", () => void action());
addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, target }) => {
  if (!ctrlKey && !metaKey && !altKey && target !== byId("name")) KEYS[key]?.();
});
byId("play").addEventListener("click", ({ target }) => {
  const move = (target as Element).closest<HTMLElement>("[data-move]")?.dataset.move;
  if (move !== undefined) play(move);
});
byId("by-name").addEventListener("submit", (event) => {
  event.preventDefault();
  play(byId<HTMLInputElement>("name").value.trim());
});
steerByKeys(byId("picture"), play);
addEventListener("popstate", followUrl);
followUrl();
