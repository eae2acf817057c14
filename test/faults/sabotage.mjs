// Preloaded into real nimber processes, to slow their solver threads and to make chosen positions misbehave.
import { existsSync, writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";

if (!isMainThread) {
  const { family: name, delayMs = 0, on = {}, brokenIf } = JSON.parse(process.env.SABOTAGE);
  if (brokenIf && existsSync(brokenIf)) throw new Error("the installation is broken");
  const { familyNamed } = (await import("../../dist/bundle/families.cjs")).default;
  const family = familyNamed(name);
  const solve = family.solve;
  const acts = {
    throw() {
      throw new Error("sabotaged");
    },
    exit: () => process.exit(7),
    kill: () => process.kill(process.pid, "SIGKILL"),
    spin() {
      for (;;);
    },
    hog() {
      for (const kept = []; ; ) kept.push(new Array(100_000).fill(1.5));
    },
    async linger() {
      writeSync(2, "lingering\n");
      await sleep(1500);
    },
  };
  family.solve = async (params, context) => {
    const act = on[JSON.stringify(params)];
    if (delayMs > 0) await sleep(delayMs);
    await acts[act]?.();
    const solution = await solve.call(family, params, context);
    return act === "lie" ? { ...solution, grundy: solution.grundy + 1, outcome: "N" } : solution;
  };
}
