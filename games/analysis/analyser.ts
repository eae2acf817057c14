// Works out an analysis a little at a time. Every open question gets a turn in each round, and the turns grow, so
// that a hard move does not hold up the easy ones. What a stopped search has proved stays in its table.
import { MAX_LISTED } from "../families/common/parameters.js";
import type { Shortfall, SolveContext } from "../solvers/context.js";
import {
  type AnalysedComponent,
  type Analysis,
  conclude,
  exactly,
  learn,
  type Value,
  WON,
} from "./analysis.js";
import type { Option, Play } from "./play.js";
import type { PositionSolver } from "./position-solver.js";

/** Of every `count` moves, this thread takes the one at `index`. */
export interface Share {
  readonly index: number;
  readonly count: number;
}

interface Question {
  /** The position's own questions get longer turns than each of its many moves. */
  readonly isMain?: boolean;
  isOpen(): boolean;
  /** Gives the reason if it finds no answer. */
  ask(context: SolveContext): Promise<Shortfall | undefined>;
}

const FIRST_TURN_MS: number = 15;
const TURN_GROWTH: number = 4;

function unknown(): Value {
  return { grundy: null, outcome: null, status: "time-limit" };
}

export class Analyser {
  readonly line: readonly Option[];
  readonly position: unknown;
  readonly options: readonly Option[];
  private readonly parts: readonly unknown[];
  private readonly analysis: Analysis;

  /** Throws InputError if a move of `after` is not legal. */
  constructor(
    private readonly play: Play,
    private readonly solver: PositionSolver,
    after: readonly string[],
  ) {
    const { start, graph } = play.rules;
    this.line = play.follow(after);
    this.position = after.length === 0 ? start : this.line[after.length - 1].position;
    const { options, complete } = play.options(this.position, MAX_LISTED);
    this.options = options;
    this.parts = play.parts(this.position);
    const names = new Map(
      graph && options.map(({ move, index }) => [(this.position as number[])[index], move]),
    );
    const component = (part: unknown): AnalysedComponent => ({
      ...(graph
        ? { moves: (part as number[]).map((vertex) => names.get(vertex) as string) }
        : { position: part }),
      ...unknown(),
    });
    this.analysis = {
      after: this.line.map(({ move }) => move),
      ...(!graph && { position: this.position }),
      ...unknown(),
      options: options.map(({ move, text }) => ({ move, text, ...unknown() })),
      optionsComplete: complete,
      components: this.parts.map(component),
    };
  }

  /** All that is known so far. */
  current(): Analysis {
    const { analysis, play } = this;
    conclude(analysis, play.game.convention);
    for (const [at, option] of analysis.outcome === "P" ? analysis.options.entries() : []) {
      if (option.answer === undefined && !play.positionsAfter(this.options[at].position).next().done)
        option.answer = null;
    }
    return analysis;
  }

  /** Goes on until all is known, or is beyond the memory, or `keepGoing` says no. It awaits `onTurn` after each turn. */
  async run(
    context: SolveContext,
    share: Share = { index: 0, count: 1 },
    onTurn?: () => unknown,
  ): Promise<void> {
    this.useMirrors(context);
    const open = new Set(this.questions(share));
    for (let round = 0; ; round++) {
      let left = [...open].filter((question) => question.isOpen()).length;
      if (left === 0) return;
      // The first round is for what is known at once.
      if (round === 0) left = 1;
      for (const question of open) {
        if (!context.keepGoing(0)) return;
        if (!question.isOpen()) continue;
        const end = performance.now() + FIRST_TURN_MS * TURN_GROWTH ** round * (question.isMain ? left : 1);
        const keepGoing = (nodes: number): boolean => context.keepGoing(nodes) && performance.now() < end;
        if ((await question.ask({ ...context, keepGoing })) !== "stopped") open.delete(question);
        if (question.isMain) this.current();
        await onTurn?.();
      }
      this.current();
    }
  }

  /** Theorem 1 settles boards that no search could: this position, or the reply to the last move. */
  private useMirrors(context: SolveContext): void {
    const { analysis, line, play, solver } = this;
    const mirror = solver.mirror?.(this.position, context);
    if (mirror) learn(analysis, exactly(0));
    for (const [at, partner] of mirror ?? []) {
      const { move, text } = this.options[partner];
      analysis.options[at].answer = { move, text };
    }
    const before = line.length > 1 ? line[line.length - 2].position : play.rules.start;
    const last = line.at(-1);
    const partner = last && solver.mirror?.(before, context)?.get(last.index);
    if (partner === undefined) return;
    const { move } = play.options(before, MAX_LISTED).options[partner];
    learn(analysis.options[this.options.findIndex((option) => option.move === move)], exactly(0));
  }

  private *questions({ index, count }: Share): Generator<Question> {
    const { analysis } = this;
    yield { ...this.valueQuestion(this.position, analysis), isMain: true };
    if (index === 0 && this.options.length > 0 && (this.solver.winningOption || this.solver.isLost))
      yield this.winQuestion();
    for (const [at, part] of index === 0 && this.parts.length > 1 ? this.parts.entries() : [])
      yield this.valueQuestion(part, analysis.components[at]);
    const own = [...this.options.keys()].filter((at) => at % count === index);
    for (const at of own) yield this.valueQuestion(this.options[at].position, analysis.options[at]);
    for (const at of own) yield this.answerQuestion(at);
  }

  /** It is asked once even where the value follows from others: that checks them, and gives a genus. */
  private valueQuestion(position: unknown, known: Value): Question {
    let wasAsked = false;
    return {
      isOpen: () => known.grundy === null || !wasAsked,
      ask: async (context: SolveContext): Promise<Shortfall | undefined> => {
        wasAsked = true;
        const { grundy, outcome, genus, shortfall = "stopped" } = await this.solver.solve(position, context);
        learn(known, { grundy, outcome, genus, status: shortfall === "stopped" ? "time-limit" : shortfall });
        return grundy === null ? shortfall : undefined;
      },
    };
  }

  /** One winning move is found far sooner than the value of each. */
  private winQuestion(): Question {
    const { analysis } = this;
    let isUnlisted = false;
    return {
      isMain: true,
      isOpen: () =>
        !isUnlisted && analysis.outcome !== "P" && analysis.options.every(({ grundy }) => grundy !== 0),
      ask: async (context: SolveContext): Promise<Shortfall | undefined> => {
        const win = await this.winningOption(this.position, context);
        if (typeof win === "string") return win;
        const at = this.options.findIndex(({ move }) => move === win?.move);
        isUnlisted = win !== null && at < 0;
        if (isUnlisted) learn(analysis, WON);
        else learn(win === null ? analysis : analysis.options[at], exactly(0));
        return undefined;
      },
    };
  }

  private answerQuestion(at: number): Question {
    const [option, known] = [this.options[at], this.analysis.options[at]];
    return {
      isOpen: () => known.answer === null,
      ask: async (context: SolveContext): Promise<Shortfall | undefined> => {
        const win = await this.winningOption(option.position, context);
        if (typeof win === "string") return win;
        if (win === null) learn(known, exactly(0));
        else known.answer = { move: win.move, text: win.text };
        return undefined;
      },
    };
  }

  private async winningOption(position: unknown, context: SolveContext): Promise<Option | null | Shortfall> {
    const { play, solver } = this;
    const found = await solver.winningOption?.(position, context);
    if (found === null || typeof found === "string") return found;
    let [index, shortfall]: [number, Shortfall | null] = [0, null];
    for (const option of play.positionsAfter(position)) {
      if (found === undefined) {
        if (!context.keepGoing(0)) return "stopped";
        const isLost = await this.isLost(option, context);
        if (isLost === true) return play.option(position, option, index);
        if (isLost !== false) shortfall = isLost;
      } else if (index === found) return play.option(position, option, index);
      index++;
    }
    return shortfall;
  }

  private async isLost(position: unknown, context: SolveContext): Promise<boolean | Shortfall> {
    if (this.solver.isLost) return this.solver.isLost(position, context);
    const { outcome, shortfall = "stopped" } = await this.solver.solve(position, context);
    return outcome === null ? shortfall : outcome === "P";
  }
}
