// No Docker engine is used: the compose file's own commands run as plain processes.
// Oracle: Cram 3x3 to 3x6 are 0, 1, 1, 4 (M. Schneider, 2009).
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { jsonLines, nimberOutput, startNimber } from "./support/cli.js";
import { ROOT, tempFolder } from "./support/folders.js";
import { eventually, run } from "./support/process.js";
import { startRedis } from "./support/redis.js";

const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
const withDefaults = (text: string) => text.replace(/\$\{\w+:-([^}]*)\}/g, "$1");
const { services } = parse(withDefaults(read("docker-compose.yml")), { merge: true });

test("Redis alone is published, and to this host alone", () => {
  expect(Object.values(services).flatMap((service) => service.ports ?? [])).toEqual(["127.0.0.1:6379:6379"]);
});

test("workers can be scaled, and never see the database", () => {
  expect(Object.keys(services.worker).filter((key) => /container_name|ports|volumes/.test(key))).toEqual([]);
  expect(services.collector.volumes).toEqual(["database:/data"]);
});

test("what the image takes from the build is there after a build", () => {
  const paths = [...read("Dockerfile").matchAll(/(?:--from=build|ln -s) \/nimber\/(\S+)/g)].map(
    (match) => match[1],
  );
  expect(paths).toContain("dist/bundle/nimber.cjs");
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test("the services' commands finish a detached sweep, and stop on SIGTERM", async () => {
  const [program, ...args] = services.redis.command;
  expect(program).toBe("redis-server");
  // The contrary settings come first, so that only the compose file's own can put them right.
  const redis = await startRedis({
    args: ["--appendonly", "no", "--maxmemory-policy", "allkeys-lru", ...args],
  });
  const ask = async (...words: string[]) =>
    (await run("redis-cli", ["-p", String(redis.port), ...words])).stdout;
  expect(await ask(...services.redis.healthcheck.test.slice(2))).toBe("PONG\n");
  expect(await ask("config", "get", "appendonly")).toContain("yes");
  expect(await ask("config", "get", "maxmemory-policy")).toContain("noeviction");

  const volume = tempFolder();
  const inside = (service) => ({
    cwd: service.volumes ? volume : tempFolder(),
    env: JSON.parse(JSON.stringify(service.environment).replace("redis://redis:6379", redis.url)),
  });
  const containers = [services.collector, services.worker, services.worker].map((service) =>
    startNimber(
      service.command.map((word: string) => word.replace(/^\/data/, volume)),
      inside(service),
    ),
  );
  const exec = (command: string) => nimberOutput(command, inside(services.collector));
  await exec("sweep cram --rows 3 --cols 3..6 --detach");
  await eventually(
    async () => jsonLines(await exec("status --json"))[0].state === "done",
    "the run to finish",
  );
  expect(jsonLines(await exec("table cram --format jsonl")).map((row) => row.grundy)).toEqual([0, 1, 1, 4]);

  await Promise.all(containers.slice(1).map((worker) => worker.line("ready")));
  const ended = await Promise.all(containers.map((container) => container.stop("SIGTERM")));
  expect(ended.map(({ code }) => code)).toEqual([0, 0, 0]);
});
