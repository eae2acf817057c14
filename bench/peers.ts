import { InputError } from "../games/input-error.js";
import { type Cost, costOf, Measured } from "./measure.js";

/** Another solver, as a shell command with `{parameter}` holes. */
export interface Peer {
  /** The family that it solves; `period` for the proof of an octal period. */
  readonly work: string;
  readonly name: string;
  readonly template: string;
}

export interface PeerResult extends Cost {
  readonly name: string;
  /** Null if it was stopped at the cap, and then `wall` is the cap. */
  readonly answer: string | null;
}

/** Reads `WORK=COMMAND` or `WORK:NAME=COMMAND`. */
export function parsePeer(text: string): Peer {
  const match = /^([a-z-]+)(?::([^=]+))?=(.+)$/s.exec(text);
  if (!match) throw new InputError(`--peer ${text}: expected FAMILY:NAME=COMMAND`);
  return { work: match[1], name: match[2] ?? "peer", template: match[3] };
}

export interface PeerTask {
  readonly work: string;
  readonly holes: Readonly<Record<string, number | string>>;
  /** A peer's answer is the last so many integers that it prints on stdout; one by default. */
  readonly numbers?: number;
}

export async function runPeer(
  { name, template }: Peer,
  { holes, numbers = 1 }: PeerTask,
  folder: string,
  capSeconds: number,
): Promise<PeerResult> {
  const command = template.replace(/\{(\w+)\}/g, (hole, key: string) => String(holes[key] ?? hole));
  const run = await new Measured(["sh", "-c", command], folder, capSeconds).ended;
  if (run.capped) return { name, answer: null, ...costOf(run), wall: capSeconds };
  const printed = run.stdout.match(/\d+/g) ?? [];
  if (run.code !== 0 || printed.length < numbers)
    throw new Error(`${name} gave no answer (exit ${run.code}): ${run.stderr.trim().split("\n").at(-1)}`);
  return { name, answer: printed.slice(-numbers).join(", "), ...costOf(run) };
}
