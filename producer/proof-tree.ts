// The top of a hard position's proof, as its coordinator holds it. It only decides which questions to ask next.
// It proves nothing: a position is asked again once its options are answered, and the search draws the conclusion.
// A job is given a position and some of its options, not the options alone: the search learns from each that it
// tries which to try next, and which need no search, and a list kept here would lose that.
import type { Graph } from "../games/graph/graph.js";
import { allVertices } from "../games/graph/vertex-set.js";
import type { Progress, Question, Stand } from "../games/solvers/graph-questions.js";

/** The chance that an option has the value sought, while none of its siblings is known not to. */
const FIRST_CHANCE: number = 0.3;
/** The chance that a position has the value asked, once no option has it and only smaller values remain to be found. */
const CLEARED_CHANCE: number = 0.7;
/** While so large a share of a position's options is open, one may well have the value, so their order matters most. */
const YOUNG_SHARE: number = 0.6;
/** A job gets this share of the options that no other has, within these bounds. Most are answered in a few nodes. */
const CHOICES_SHARE: number = 1 / 3;
const LEAST_CHOICES: number = 3;
const MOST_CHOICES: number = 20;

/** A position whose options are being searched for one value. Options go by their hashes. */
interface Branch {
  readonly name: string;
  readonly stand: Omit<Stand, "open">;
  /** The options that may yet have the value, most promising first. */
  open: readonly number[];
  /** For options whose search outlasted its job: the position that it got to. */
  readonly above: Map<number, Branch>;
  /** For the jobs in flight: the options that each may search. */
  readonly jobs: Map<Question, readonly number[]>;
  /** Its first open option was left half searched. */
  interrupted: boolean;
  /** The fewest options that have been open, and how many jobs have come back since. */
  fewest: number;
  repeats: number;
  /** One option has the value, or none has. */
  over: boolean;
}

/** One job's part of the work. */
export interface Share {
  readonly branch: Branch;
  readonly question: Question;
  /** Whether it is the whole position's. */
  readonly isRoot: boolean;
  /** How many jobs in a row have brought its position no nearer to an answer. */
  readonly repeats: number;
}

function branchAt({ open, ...stand }: Stand): Branch {
  const name = `${stand.hash} ${stand.moves} ${stand.testing}`;
  const fewest = open.length;
  return {
    name,
    stand,
    open,
    above: new Map(),
    jobs: new Map(),
    interrupted: false,
    fewest,
    repeats: 0,
    over: false,
  };
}

function openShare({ open, stand }: Branch): number {
  return open.length / stand.moves;
}

function isIdle({ above, jobs }: Branch): boolean {
  return above.size === 0 && jobs.size === 0;
}

function freeOptions({ open, above, jobs }: Branch): number[] {
  const taken = new Set([...jobs.values()].flat());
  return open.filter((option) => !taken.has(option) && !above.has(option));
}

/** None for the last job, which may search any option and so can draw the conclusion. */
function choicesOf(branch: Branch, free: readonly number[]): number[] | undefined {
  if (isIdle(branch) && free.length <= LEAST_CHOICES) return undefined;
  if (isIdle(branch) && openShare(branch) > YOUNG_SHARE) return free.slice(0, MOST_CHOICES);
  // Dealt like cards, so that the next job also gets some of the most promising.
  const count = Math.min(Math.max(CHOICES_SHARE * free.length, LEAST_CHOICES), MOST_CHOICES);
  const stride = Math.ceil(free.length / Math.ceil(count));
  return free.filter((_, index) => index % stride === 0);
}

/** Each option that fails makes it likelier that all will. */
function optionChance(branch: Branch): number {
  return FIRST_CHANCE * openShare(branch) ** 3;
}

/** The chance that the option whose search got to `above` has the value sought, which makes its siblings needless. */
function begunChance(branch: Branch, above: Branch): number {
  const unsearched = optionChance(branch);
  const { asked, testing } = above.stand;
  if (asked < 0) return unsearched;
  if (testing !== asked) return asked < 4 ? CLEARED_CHANCE : unsearched;
  return Math.max(unsearched, CLEARED_CHANCE * (1 - optionChance(above)) ** above.open.length);
}

export class ProofTree {
  /** Its one option is the whole position. */
  private readonly root: Branch;
  /** Those that the root reaches. A position that two others lead to is there once. */
  private branches: Map<string, Branch> = new Map();

  constructor(graph: Graph) {
    const members = Buffer.from(allVertices(graph)).toString("base64");
    this.root = branchAt({ hash: 0, members, asked: -1, testing: -1, moves: 1, open: [0] });
  }

  /** The work that is likeliest to be needed, or null if all is taken. */
  take(): Share | null {
    for (const [branch] of [...this.survey()].sort(([, a], [, b]) => b - a)) {
      const free = freeOptions(branch);
      if (free.length === 0 && !isIdle(branch)) continue;
      const choices = choicesOf(branch, free);
      const question = { members: branch.stand.members, k: branch.stand.testing, choices };
      branch.jobs.set(question, choices ?? free);
      branch.interrupted = false;
      return { branch, question, isRoot: branch === this.root, repeats: branch.repeats };
    }
    return null;
  }

  /** Takes in what came of a job. */
  report({ branch, question }: Share, { unfinished }: Progress): void {
    branch.jobs.delete(question);
    branch.repeats++;
    if (branch === this.root) {
      if (unfinished?.stands.length) branch.above.set(0, this.grow(unfinished.stands));
      return;
    }
    if (unfinished?.stands.length === 0) return;
    const [stand, ...above] = unfinished?.stands ?? [];
    branch.over ||= stand?.testing !== branch.stand.testing;
    if (branch.over) return;
    // A worker may not have heard of all that others have answered.
    const wasOpen = new Set(branch.open);
    branch.open = stand.open.filter((option) => question.choices === undefined || wasOpen.has(option));
    if (branch.open.length < branch.fewest) [branch.fewest, branch.repeats] = [branch.open.length, 0];
    if (above.length > 0) branch.above.set(stand.open[0], this.grow(above));
    else branch.interrupted ||= question.choices?.includes(stand.open[0]) ?? true;
  }

  /** Makes a chain of branches, which joins the tree where it meets a position that is there already. */
  private grow([first, ...above]: readonly Stand[]): Branch {
    const branch = branchAt(first);
    const known = this.branches.get(branch.name);
    if (known !== undefined && !known.over) return known;
    if (above.length > 0) branch.above.set(first.open[0], this.grow(above));
    this.branches.set(branch.name, branch);
    return branch;
  }

  /** For each branch, the chance that its next job is needed. Frees the options whose branch is over, and forgets the rest. */
  private survey(): Map<Branch, number> {
    const needs = new Map<Branch, number>();
    const visit = (branch: Branch, reached: number): void => {
      let need = reached;
      for (const [option, above] of branch.above) {
        if (above.over) {
          branch.above.delete(option);
          branch.open = [option, ...branch.open.filter((other) => other !== option)];
          branch.interrupted = true;
          continue;
        }
        if (!needs.has(above)) visit(above, need);
        need *= 1 - begunChance(branch, above);
      }
      need *= (1 - optionChance(branch)) ** branch.jobs.size;
      // Work that is under way goes on first.
      needs.set(branch, branch.interrupted ? reached : need);
    };
    visit(this.root, 1);
    this.branches = new Map([...needs.keys()].map((branch) => [branch.name, branch]));
    return needs;
  }
}
