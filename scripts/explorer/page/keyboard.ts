// The picture is one stop for the Tab key, and the arrow keys move within it.
const STEPS: Readonly<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

export function targetsIn(picture: Element): SVGGElement[] {
  return [...picture.querySelectorAll<SVGGElement>(".target")];
}

function placeOf(target: SVGGElement): [x: number, y: number] {
  const { e, f } = target.transform.baseVal.getItem(0).matrix;
  return [e, f];
}

/** `cost` gets the way from one target to another, and gives infinity for those that will not do. */
function best(
  picture: Element,
  from: SVGGElement,
  cost: (x: number, y: number) => number,
): SVGGElement | undefined {
  const [fromX, fromY] = placeOf(from);
  let [found, least]: [SVGGElement | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const target of targetsIn(picture)) {
    const [x, y] = placeOf(target);
    const price = cost(x - fromX, y - fromY);
    if (price < least) [found, least] = [target, price];
  }
  return found;
}

function makeTabStop(picture: Element, chosen: SVGGElement | undefined): void {
  for (const target of targetsIn(picture)) target.tabIndex = target === chosen ? 0 : -1;
}

/** Puts in a new picture. If the focus was on a move, it goes to the nearest that is left. */
export function replacePicture(picture: HTMLElement, markup: string): void {
  const focused =
    picture.contains(document.activeElement) && document.activeElement?.closest<SVGGElement>(".target");
  picture.innerHTML = markup;
  const next = focused ? best(picture, focused, Math.hypot) : targetsIn(picture)[0];
  makeTabStop(picture, next);
  if (focused) (next ?? picture).focus({ preventScroll: true });
}

/** Left and right go through every move: on a board as through a text, and on a graph from one side to the other. */
function beside(picture: Element, from: SVGGElement, step: number): SVGGElement | undefined {
  const [major, minor] = picture.querySelector(".board") ? [1, 0] : [0, 1];
  const inOrder = targetsIn(picture)
    .map((target) => ({ target, place: placeOf(target) }))
    .sort((a, b) => a.place[major] - b.place[major] || a.place[minor] - b.place[minor]);
  return inOrder[inOrder.findIndex(({ target }) => target === from) + step]?.target;
}

function aboveOrBelow(picture: Element, from: SVGGElement, step: number): SVGGElement | undefined {
  return best(picture, from, (x, y) =>
    step * y > 1 ? step * y + 2 * Math.abs(x) : Number.POSITIVE_INFINITY,
  );
}

export function steerByKeys(picture: HTMLElement, play: (move: string) => void): void {
  picture.addEventListener("keydown", (event) => {
    const from = (event.target as Element).closest<SVGGElement>(".target");
    const step = STEPS[event.key];
    if (from === null || event.altKey || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (step === undefined) return play(from.dataset.move as string);
    const next = (/Left|Right/.test(event.key) ? beside : aboveOrBelow)(picture, from, step);
    if (next === undefined) return;
    makeTabStop(picture, next);
    next.focus();
  });
}
