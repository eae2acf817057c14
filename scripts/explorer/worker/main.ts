// The explorer's web worker: it analyses the position that the page last asked for, and tells each value as it is found.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Analyser } from "../../../games/analysis/analyser.js";
import type { Play } from "../../../games/analysis/play.js";
import { type PositionSolver, solverOf } from "../../../games/analysis/position-solver.js";
import { describeParams } from "../../../games/families/describe.js";
import { messageOf } from "../../../games/message-of.js";
import { defaultContext, type SolveContext } from "../../../games/solvers/context.js";
import type { Address } from "../address.js";
import type { Contents, Reply, Request } from "../messages.js";
import { type Painter, painterOf } from "../pictures/painter.js";
import { playOf } from "./starts.js";

/** A phone can spare this much. */
const MEMORY_BYTES: number = 2 ** 28;
const UPDATE_MS: number = 80;
/** A long list of moves takes longer to pass on. */
const UPDATE_MS_PER_MOVE: number = 0.1;

/** What is kept from one move to the next. */
interface Session {
  readonly key: string;
  readonly play: Play;
  readonly solver: PositionSolver;
  readonly paint: Painter;
  readonly context: SolveContext;
}

let contents: Contents;
let session: Session | undefined;
let latest: number = 0;
let serving: Promise<void> = Promise.resolve();

function send(reply: Reply): void {
  postMessage(reply);
}

async function sessionOf(address: Address): Promise<Session> {
  const key = JSON.stringify([address.start, address.misere]);
  if (session?.key === key) return session;
  const play = await playOf(address, contents);
  const context = defaultContext({ memoryBytes: MEMORY_BYTES, cache: {} });
  session = { key, play, solver: solverOf(play), paint: painterOf(play), context };
  return session;
}

async function serve({ id, address }: Request): Promise<void> {
  if (id !== latest) return;
  send({ id, type: "begun" });
  const { play, solver, paint, context } = await sessionOf(address);
  const analyser = new Analyser(play, solver, address.after);
  const shown = {
    title: `${play.game.name} ${describeParams(play.params)}${address.misere ? ", misère" : ""}`,
    summary: play.game.summary,
    line: analyser.line.map(({ move, text }) => ({ move, text })),
    picture: paint(analyser).text,
  };
  send({ id, type: "position", shown, analysis: analyser.current() });

  let [hasNews, nextUpdate, nextPause] = [true, 0, 0];
  // Some searches never let a message in, but all ask whether to go on. So news is sent from here.
  const keepGoing = (): boolean => {
    if (hasNews && performance.now() > nextUpdate) {
      send({ id, type: "values", analysis: analyser.current(), isLast: false });
      [hasNews, nextUpdate] = [
        false,
        performance.now() + UPDATE_MS + UPDATE_MS_PER_MOVE * analyser.options.length,
      ];
    }
    return id === latest;
  };
  await analyser.run({ ...context, keepGoing }, undefined, async () => {
    hasNews = true;
    if (performance.now() < nextPause) return;
    await nextTurn();
    nextPause = performance.now() + UPDATE_MS / 4;
  });
  send({ id, type: "values", analysis: analyser.current(), isLast: true });
}

addEventListener("message", ({ data }: MessageEvent<Contents | Request>) => {
  if ("games" in data) contents = data;
  else {
    latest = data.id;
    serving = serving
      .then(() => serve(data))
      .catch((error) => send({ id: data.id, type: "error", message: messageOf(error) }));
  }
});
