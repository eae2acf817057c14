// The top of a hard position's proof, as its coordinator holds it. It only decides which questions to ask next.
// It proves nothing: a position is asked again once its options are answered, and the search draws the conclusion.
import type { Graph } from "../games/graph/graph.js";
import { allVertices, setAfterMove } from "../games/graph/vertex-set.js";
import type { Answers, Question, Stand } from "../games/solvers/graph-questions.js";

/** The chance that an option has the value sought, while none of its siblings is known not to. */
const FIRST_CHANCE: number = 0.3;
/** The chance that a position has the value asked, once no option has it and only smaller values remain to be found. */
const CLEARED_CHANCE: number = 0.7;
/** While so large a share of a position's options is open, the search chooses among them better than a list can. */
const YOUNG_SHARE: number = 0.6;
/** Most options are answered in a few nodes, so a job gets several. It gives back those that it does not reach. */
const LEAST_BATCH: number = 6;

/** The question about one option, or about the whole position. */
interface Task {
  readonly vertex: number;
  readonly hash: number;
  /** How often it has been sent. */
  runs: number;
  /** The position that its search got to, until that is over. Without it, an active task is running. */
  waitsFor?: Branch;
}

/** A position whose options are being searched for one value. */
interface Branch {
  readonly name: string;
  readonly stand: Omit<Stand, "current" | "open">;
  /** Most promising first. */
  waiting: Task[];
  active: Task[];
  /** How many tasks go in one job. It grows while they prove quick. */
  batch: number;
  /** One option has the value, or none has, or the search is to choose again. */
  over: boolean;
}

/** The questions of one job. */
export interface Share {
  readonly branch: Branch;
  readonly tasks: readonly Task[];
  readonly questions: readonly Question[];
  /** Whether it is the whole position's. */
  readonly isRoot: boolean;
  /** How often its first question has been asked before. */
  readonly repeats: number;
}

function openShare({ waiting, active, stand }: Branch): number {
  return (waiting.length + active.length) / stand.moves;
}

/** Each option that fails makes it likelier that all will. */
function optionChance(branch: Branch): number {
  return FIRST_CHANCE * openShare(branch) ** 3;
}

/** The chance that the task's answer is yes, which makes all work on its siblings needless. */
function taskChance(branch: Branch, { waitsFor }: Task): number {
  const unsearched = optionChance(branch);
  if (waitsFor === undefined || waitsFor.stand.asked < 0) return unsearched;
  const { asked, testing } = waitsFor.stand;
  if (testing !== asked) return asked < 4 ? CLEARED_CHANCE : unsearched;
  const allFail = (1 - optionChance(waitsFor)) ** (waitsFor.waiting.length + waitsFor.active.length);
  return Math.max(unsearched, CLEARED_CHANCE * allFail);
}

export class ProofTree {
  /** Its one task is the whole position. */
  private readonly root: Branch;
  /** Those that the root reaches. A position that two others lead to is there once. */
  private branches: Map<string, Branch> = new Map();

  constructor(private readonly graph: Graph) {
    const members = Buffer.from(allVertices(graph)).toString("base64");
    const stand = { hash: 0, members, asked: -1, testing: -1, moves: 1 };
    this.root = {
      name: "",
      stand,
      waiting: [{ vertex: -1, hash: 0, runs: 0 }],
      active: [],
      batch: 1,
      over: false,
    };
  }

  /** The waiting questions that are likeliest to be needed, or null if there are none. */
  take(): Share | null {
    const needs = this.survey();
    const begun = new Set<string>();
    for (const { active, stand } of needs.keys())
      for (const { hash } of active) begun.add(`${hash} ${stand.testing}`);
    for (const [branch] of [...needs].sort(([, a], [, b]) => b - a)) {
      // An option that is probably isomorphic to one in hand waits for that.
      const tasks = branch.waiting
        .filter(({ hash }) => !begun.has(`${hash} ${branch.stand.testing}`))
        .slice(0, branch.batch);
      if (tasks.length === 0) continue;
      branch.waiting = branch.waiting.filter((task) => !tasks.includes(task));
      branch.active.push(...tasks);
      const questions = tasks.map((task) => this.questionOf(branch, task));
      return { branch, tasks, questions, isRoot: branch === this.root, repeats: tasks[0].runs++ };
    }
    return null;
  }

  /** Takes in what came of a job. `wasQuick` if it could have done far more. */
  report({ branch, tasks }: Share, { answers, unfinished }: Answers, wasQuick: boolean): void {
    const rest = tasks.slice(answers.length);
    const begun = unfinished?.stands.length ? rest.shift() : undefined;
    branch.active = branch.active.filter((task) => task === begun || !tasks.includes(task));
    branch.waiting.unshift(...rest);
    branch.batch = wasQuick ? 4 * branch.batch : Math.max(LEAST_BATCH, answers.length);
    if (begun !== undefined) begun.waitsFor = this.grow(unfinished?.stands ?? []);
    if (branch === this.root) return;
    const isIdle =
      branch.active.length === 0 && (branch.waiting.length === 0 || openShare(branch) > YOUNG_SHARE);
    branch.over ||= answers.includes(branch.stand.testing) || (isIdle && answers.length > 0);
  }

  private questionOf({ stand }: Branch, { vertex }: Task): Question {
    if (vertex < 0) return { members: stand.members, k: stand.testing };
    const left = setAfterMove(this.graph, Buffer.from(stand.members, "base64"), vertex);
    return { members: Buffer.from(left).toString("base64"), k: stand.testing };
  }

  /** Makes a chain of branches, which joins the tree where it meets a position that is there already. */
  private grow([first, ...above]: readonly Stand[]): Branch {
    const { current, open, ...stand } = first;
    const name = `${stand.hash} ${stand.moves} ${stand.testing}`;
    const known = this.branches.get(name);
    if (known !== undefined && !known.over) return known;
    const waiting = open.map(([vertex, hash]): Task => ({ vertex, hash, runs: 0 }));
    const begun: Task = { vertex: current, hash: above[0]?.hash ?? stand.hash + 1, runs: 0 };
    const branch: Branch = { name, stand, waiting, active: [], batch: LEAST_BATCH, over: false };
    if (above.length === 0) waiting.unshift(begun);
    else branch.active.push({ ...begun, waitsFor: this.grow(above) });
    this.branches.set(name, branch);
    return branch;
  }

  /** For each branch, the chance that its next task is needed. Frees the tasks whose branch is over, and forgets the rest. */
  private survey(): Map<Branch, number> {
    const needs = new Map<Branch, number>();
    const visit = (branch: Branch, reached: number): void => {
      const freed = branch.active.filter(({ waitsFor }) => waitsFor?.over);
      for (const task of freed) task.waitsFor = undefined;
      branch.active = branch.active.filter((task) => !freed.includes(task));
      branch.waiting.unshift(...freed);
      let need = reached;
      for (const task of branch.active) {
        if (task.waitsFor !== undefined && !needs.has(task.waitsFor)) visit(task.waitsFor, need);
        need *= 1 - taskChance(branch, task);
      }
      // Work that is under way goes on first.
      needs.set(branch, freed.length > 0 || branch.waiting[0]?.runs > 0 ? reached : need);
    };
    visit(this.root, 1);
    this.branches = new Map([...needs.keys()].map((branch) => [branch.name, branch]));
    return needs;
  }
}
