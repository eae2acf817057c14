const LEAST_GAP_MS: number = 50;
const SUSPENSION_MS: number = 2000;

/** A long gap in which the process used no processor time is a suspension, not slow work. */
export class SuspensionWatch {
  private at: number = Date.now();
  private cpu: NodeJS.CpuUsage = process.cpuUsage();

  /** Whether there was one since the last look. It needs a look several times a second. */
  look(): boolean {
    const gap = Date.now() - this.at;
    if (gap < LEAST_GAP_MS) return false;
    const { user, system } = process.cpuUsage(this.cpu);
    this.at = Date.now();
    this.cpu = process.cpuUsage();
    return gap >= SUSPENSION_MS && (user + system) / 1000 <= gap / 4;
  }
}
