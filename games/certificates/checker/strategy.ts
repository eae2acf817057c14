import { demand, type Fields, natural, naturals } from "./demand.js";
import type { Game, Part } from "./rules.js";

/** The parts of which a position is the sum. Parts with one name must be the same game. */
export type Naming = (position: readonly number[]) => Part[];

/** In misère play values do not add, so a position is one part, and so is the empty one. */
export function asOnePart(partsOf: Naming): Naming {
  return (position) => {
    const parts = partsOf(position);
    const names = parts.map(({ name }) => name).sort();
    return [{ name: names.join("\uffff"), nodes: parts.flatMap(({ nodes }) => nodes) }];
  };
}

/** Each step proves the value of one part from earlier steps. The value of a sum is the XOR of its parts'. Gives the start's. */
export function checkStrategy(
  game: Game,
  partsOf: Naming,
  isMisere: boolean,
  steps: Iterable<Fields>,
): number {
  const proved = new Map<string, number>();
  const earlier: { moves: number[]; value: number }[] = [];

  const provedValue = (position: readonly number[]): number | undefined => {
    const unproved: string[] = [];
    let sum = 0;
    for (const { name } of partsOf(position)) {
      const value = proved.get(name);
      if (value !== undefined) sum ^= value;
      // Two equal parts cancel, whatever their value.
      else if (unproved.includes(name)) unproved.splice(unproved.indexOf(name), 1);
      else unproved.push(name);
    }
    return unproved.length === 0 ? sum : undefined;
  };

  /** The value is the mex: every smaller value is reached, and no move reaches this one. */
  const byReplies = (moves: number[], value: number, replies: unknown): number => {
    demand(
      Array.isArray(replies) && replies.length === moves.length,
      "a reply is missing: each move needs one",
    );
    if (isMisere && moves.length === 0) {
      demand(value === 1, "in misère play a position with no move has the value 1");
      return value;
    }
    const reached = new Set<number>();
    for (const [index, move] of moves.entries()) {
      const option = game.after(moves, move);
      const reply = replies[index];
      if (reply === null) {
        const left = provedValue(option);
        demand(left !== undefined, () => `move ${move} has no reply, and what it leaves has no proved value`);
        reached.add(left);
      } else {
        // No position has the value of one of its options.
        const what = (): string => `the reply ${JSON.stringify(reply)} to move ${move}`;
        demand(option.includes(reply), () => `${what()} cannot be played`);
        const left = provedValue(game.after(option, reply));
        demand(left !== undefined, () => `${what()} has no proved value`);
        demand(left === value, () => `${what()} does not restore the value ${value}`);
      }
    }
    demand(!reached.has(value), `the value is not ${value}: a move leads to that value`);
    for (let less = 0; less < value; less++)
      demand(reached.has(less), () => `no move is shown to reach the value ${less}`);
    return value;
  };

  const { forbids } = game;
  const sameGame = (from: number[], to: number[]): boolean =>
    from.length === to.length &&
    from.every((a, i) => from.every((b, j) => forbids && forbids[a][b] === forbids[to[i]][to[j]]));
  const areMoves = (list: number[]): boolean =>
    new Set(list).size === list.length && list.every((move) => move < game.linked.length);

  for (const step of steps) {
    const moves = naturals(step.moves, "moves");
    demand(areMoves(moves), "a move is listed twice, or does not exist in this game");
    let value = 0;
    if ("like" in step) {
      const other = earlier[natural(step.like, "like")];
      demand(other && sameGame(other.moves, moves), `the position is not a copy of step ${step.like}`);
      value = other.value;
    } else if ("mirror" in step) {
      demand(!isMisere, "the mirror strategy does not win in misère play");
      // The second player answers moves[i] with mirror[i], which stays playable for as long as it does.
      const mirror = naturals(step.mirror, "mirror");
      const answers = (move: number, i: number): boolean =>
        mirror[moves.indexOf(mirror[i])] === move && forbids?.[move][mirror[i]] === 0;
      demand(moves.every(answers) && sameGame(moves, mirror), "the mirror does not pair the moves off");
    } else value = byReplies(moves, natural(step.value, "value"), step.replies);
    const parts = partsOf(moves);
    demand(parts.length === 1, "the position is not a single part");
    proved.set(parts[0].name, value);
    earlier.push({ moves, value });
  }
  const value = provedValue(game.start);
  demand(value !== undefined, "the position of line 1 has no proved value");
  return value;
}
