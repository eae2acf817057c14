/** Who computed a value: it travels with each result, and is stored with it. */
export interface WorkerIdentity {
  readonly name: string;
  readonly host: string;
  readonly solverVersion: number;
}
