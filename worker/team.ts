import type { Team } from "../games/solvers/context.js";
import { condenseFindings } from "../games/solvers/graph-findings.js";
import type { JobTools, Membership } from "../queue/handler.js";
import type { TeamPlace } from "../queue/jobs/positions.js";

/** Enough for a checkpoint, and too little to slow a solver that has nobody to trade with. */
const RECORDED_BYTES_PER_SECOND: number = 1e5;
const RECORD_MS: number = 1000;
const ALONE_AFTER_MS: number = 2500;

/** A solver's link to its team. It trades without waiting: what it gets arrived during its last slice. */
export class TeamLink implements Team {
  readonly solver: number;
  readonly tradeMs: number;
  /** Whether the solver has been given anything that it did not prove itself. */
  helped: boolean = false;
  private membership: Membership | undefined;
  private arrived: Uint8Array[] = [];
  private unrecorded: Uint8Array[] = [];
  private recordedAt: number = performance.now();
  private heardAt: number = performance.now();

  static async join(place: TeamPlace, tools: JobTools): Promise<TeamLink> {
    const link = new TeamLink(place);
    link.membership = await tools.join(place.topic, place.solver, (chunk) => {
      link.arrived.push(chunk);
      link.heardAt = performance.now();
    });
    link.arrived.unshift(...link.membership.past);
    return link;
  }

  private constructor(private readonly place: TeamPlace) {
    this.solver = place.solver;
    this.tradeMs = place.tradeMs;
  }

  get bytesPerSecond(): number {
    return this.hasCompany ? this.place.bytesPerSecond : RECORDED_BYTES_PER_SECOND;
  }

  trade(findings: Uint8Array | null): readonly Uint8Array[] {
    const isDue = performance.now() - this.recordedAt >= RECORD_MS;
    if (findings !== null) {
      // Two solvers that have lost touch find each other again by the little that a lone one tells.
      if (this.hasCompany || isDue) this.membership?.tell(findings);
      this.unrecorded.push(findings);
    }
    if (isDue) this.record();
    this.helped ||= this.arrived.length > 0;
    return this.arrived.splice(0);
  }

  /** Sends the most expensive of the latest findings for the checkpoint. */
  record(): void {
    if (this.unrecorded.length > 0)
      this.membership?.record(
        condenseFindings(this.unrecorded.splice(0), (RECORDED_BYTES_PER_SECOND * RECORD_MS) / 1000),
      );
    this.recordedAt = performance.now();
  }

  private get hasCompany(): boolean {
    return performance.now() - this.heardAt < ALONE_AFTER_MS;
  }
}
