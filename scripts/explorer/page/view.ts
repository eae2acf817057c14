// Writes a position and its values into the page.
import type { AnalysedOption, Analysis } from "../../../games/analysis/analysis.js";
import type { Shown } from "../messages.js";
import { replacePicture, targetsIn } from "./keyboard.js";
import { componentWords, mark, optionWords, progress, type Search, stateWords, verdict } from "./words.js";

/** More moves than this would make the page slow. Any move can be played by its name. */
const MOST_LISTED: number = 400;
const MOST_COMPONENTS: number = 50;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

function element(tag: string, className: string, ...content: (string | Node)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

/** A screen reader reads a live region out again whenever it is written to. */
function write(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function say(id: string, text: string): void {
  write(byId(id), text);
}

function listItem({ move, text }: AnalysedOption): HTMLElement {
  const button = element(
    "button",
    "move",
    element("b", "value"),
    element("span", "", text, element("small", "")),
  );
  button.dataset.move = move;
  return element("li", "", button);
}

export function showPosition(
  { title, summary, line, picture }: Shown,
  { options, optionsComplete }: Analysis,
): void {
  document.title = `${title} · nimber`;
  say("title", title);
  say("summary", summary);
  replacePicture(byId("picture"), picture);
  byId("line").replaceChildren(...line.map(({ text }) => element("li", "", text)));
  const hadFocus = byId("moves").contains(document.activeElement);
  byId("moves").replaceChildren(...options.slice(0, MOST_LISTED).map(listItem));
  if (hadFocus) (byId("moves").querySelector("button") ?? byId("undo")).focus({ preventScroll: true });
  byId("by-name").hidden = options.length <= MOST_LISTED;
  const count = `${optionsComplete ? "" : "more than "}${options.length.toLocaleString("en-US")}`;
  say(
    "unlisted",
    `Of ${count} moves, the first ${MOST_LISTED} are listed, and the first that is found to win.`,
  );
  byId("play").hidden = false;
}

function showMove(target: HTMLElement | SVGElement, option: AnalysedOption): void {
  const words = optionWords(option);
  if (target.ariaLabel === words) return;
  target.ariaLabel = words;
  target.dataset.value = String(option.grundy ?? "unknown");
  const value = target.querySelector(".value") as Element;
  write(value, mark(option));
  value.classList.toggle("long", mark(option).length > 3);
  const detail = target.querySelector("title, small") as Element;
  write(
    detail,
    detail.tagName === "title" ? words : option.answer ? `answer: ${option.answer.text}` : option.move,
  );
}

export function showValues(analysis: Analysis, search: Search, misere: boolean): void {
  const { options, components } = analysis;
  const list = byId("moves");
  const win = options.findIndex(({ grundy }) => grundy === 0);
  if (win >= MOST_LISTED && list.children.length === MOST_LISTED) list.prepend(listItem(options[win]));
  const byName = new Map(options.map((option) => [option.move, option]));
  for (const target of [...targetsIn(byId("picture")), ...list.querySelectorAll("button")])
    showMove(target, byName.get(target.dataset.move as string) as AnalysedOption);

  say("verdict", verdict(analysis));
  say("state", stateWords(analysis, search));
  say("progress", progress(analysis));
  say("search", search === "stopped" ? "Go on" : "Stop");
  document.body.dataset.search = search;
  byId("sum").hidden = components.length < 2;
  const rule = misere ? "In misère play their values do not add up." : "The value is the XOR of theirs.";
  say("sum-rule", `There are ${components.length}. ${rule}`);
  const items = components.slice(0, MOST_COMPONENTS).map((part) => element("li", "", componentWords(part)));
  byId("components").replaceChildren(...items);
}
