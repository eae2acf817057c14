import { readFileSync } from "node:fs";
import { hostname } from "node:os";
import type { Store } from "../store.js";

export const LEASE_MS: number = 15_000;

export interface LeaseHolder {
  readonly token: string;
  readonly host: string;
  readonly pid: number;
  readonly expiresAt: number;
}

/** The coordinator of this database, if one is alive. */
export function leaseHolder(store: Store): LeaseHolder | undefined {
  const holder = store.sql<LeaseHolder>("SELECT token, host, pid, expires_at AS expiresAt FROM lease").get();
  if (holder === undefined || holder.expiresAt < Date.now()) return undefined;
  return holder.host === hostname() && !processExists(holder.pid) ? undefined : holder;
}

/** Takes or renews the lease. False if another coordinator holds it. */
export function takeLease(store: Store, token: string): boolean {
  return store.write(() => {
    const holder = leaseHolder(store);
    if (holder !== undefined && holder.token !== token) return false;
    store
      .sql("REPLACE INTO lease VALUES (1, ?, ?, ?, ?)")
      .run(token, hostname(), process.pid, Date.now() + LEASE_MS);
    return true;
  });
}

export function releaseLease(store: Store, token: string): void {
  store.sql("DELETE FROM lease WHERE token = ?").run(token);
}

/** Lets a restart after a kill begin at once, without waiting for the lease to run out. */
function processExists(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPERM") return false;
  }
  return !isZombie(pid);
}

/** A killed process keeps its id until its parent waits for it, which in a container may be never. Only Linux tells. */
function isZombie(pid: number): boolean {
  try {
    return /^State:\s*[ZX]/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}

/** For work that a coordinator must not see happen: it would use what is purged, and time out behind a merge. */
export function refuseIfCoordinated(store: Store): void {
  const holder = leaseHolder(store);
  if (holder !== undefined)
    throw new Error(`process ${holder.pid} on ${holder.host} is coordinating ${store.path}; stop it first`);
}
