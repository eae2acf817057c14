// Oracle: real servers of each kind, and what they answer; OEIS A344227 (queens).
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { createServer, connect as dial } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { expect, test } from "vitest";
import { harmless } from "../../cli/terminal.js";
import { connect } from "../../queue/redis/connection.js";
import { afterwards } from "../support/clean-up.js";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { tempFolder, tempPath } from "../support/folders.js";
import { Running, run } from "../support/process.js";
import { client, freePort, startRedis } from "../support/redis.js";

async function listen(server) {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  afterwards(() => void server.close());
  return server.address().port;
}

async function startClusterNode() {
  return startRedis({ args: ["--cluster-enabled", "yes", "--cluster-port", `${await freePort()}`] });
}

async function startTlsRedis(password) {
  const folder = tempFolder();
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const made = await run("openssl", [
    ...["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-subj", "/CN=localhost"],
    ...["-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost", "-keyout", key, "-out", cert],
  ]);
  expect(made.code, made.stderr).toBe(0);
  const port = await freePort();
  const args = ["--tls-port", `${port}`, "--tls-cert-file", cert, "--tls-key-file", key];
  const server = await startRedis({ password, args: [...args, "--tls-auth-clients", "no"] });
  return { key, cert, port, plainPort: server.port };
}

const UNFIT = {
  "a cluster's node with no slots": [/cluster mode/, async () => (await startClusterNode()).url],
  "a cluster's node with every slot": [
    /cluster mode/,
    async () => {
      const { url } = await startClusterNode();
      await client(url).cluster("ADDSLOTSRANGE", 0, 16383);
      return url;
    },
  ],
  "a replica": [
    /read-only replica/,
    async () =>
      (await startRedis({ args: ["--replicaof", "127.0.0.1", `${(await startRedis()).port}`] })).url,
  ],
  "a primary that lacks its replicas": [
    /takes no writes \(NOREPLICAS/,
    async () => (await startRedis({ args: ["--min-replicas-to-write", "1"] })).url,
  ],
  "a Sentinel": [
    /Sentinel/,
    async () => {
      const [config, port] = [tempPath("sentinel.conf"), await freePort()];
      writeFileSync(config, `bind 127.0.0.1\nport ${port}\n`);
      await new Running("redis-server", [config, "--sentinel"]).line("Sentinel ID");
      return `redis://127.0.0.1:${port}`;
    },
  ],
  "a server without scripts": [
    /lacks a command.*eval/,
    async () => (await startRedis({ args: ["--rename-command", "eval", ""] })).url,
  ],
  "a database that is not there": [/DB index is out of range/, async () => `${(await startRedis()).url}/99`],
  "a server that wants a password": [
    /wants another user or password/,
    async () => `redis://127.0.0.1:${(await startRedis({ password: "secret" })).port}`,
  ],
  "a TLS port without rediss": [
    /write rediss:/,
    async () => `redis://127.0.0.1:${(await startTlsRedis()).port}`,
  ],
  "a web server": [/is no Redis/, async () => `redis://127.0.0.1:${await listen(createHttpServer())}`],
  "a server that never answers": [
    /no answer in 3 seconds/,
    async () =>
      `redis://127.0.0.1:${await listen(createServer((socket) => socket.on("error", () => {}).resume()))}`,
  ],
};

test.each(Object.keys(UNFIT))("%s is refused, with the cause", async (name) => {
  const [cause, start] = UNFIT[name];
  await expect(connect(await start(), () => {})).rejects.toThrow(cause);
});

test("every command that uses Redis refuses an unfit one with exit 2 and one line, and stores nothing", async () => {
  const [{ url }, cwd] = [await startClusterNode(), tempFolder()];
  for (const command of [
    "worker",
    "collect",
    "sweep nim --heaps 1",
    "solve queens --n 5",
    "period octal --code .77",
    "verify lemma-1",
  ]) {
    const { code, stderr } = await nimber(`${command} --redis ${url}`, { cwd });
    expect([code, stderr], command).toEqual([2, expect.stringMatching(/^nimber: .*cluster mode.*\n$/)]);
  }
  expect(readdirSync(cwd)).toEqual([]);
});

test("an eviction policy draws a warning", async () => {
  const lines = [];
  const { url } = await startRedis({ args: ["--maxmemory-policy", "allkeys-lru"] });
  (await connect(url, (line) => lines.push(line))).disconnect();
  expect(lines).toEqual([expect.stringContaining("allkeys-lru; set it to noeviction")]);
});

test.each([
  ["frozen", (server) => server.process.signal("SIGSTOP")],
  ["gone", (server) => server.kill()],
  ["a replica", async (server) => client(server.url).replicaof("127.0.0.1", (await startRedis()).port)],
])("a signal ends a worker and a coordinator whose Redis is %s", async (_, strike) => {
  const server = await startRedis();
  const worker = startNimber(`worker --threads 1 --redis ${server.url}`);
  const sweep = startNimber(`sweep queens --n 20 --redis ${server.url}`);
  await sweep.line("is online");
  await strike(server);
  const ends = await Promise.all([worker.stop("SIGTERM"), sweep.stop("SIGINT")]);
  expect(ends.map(({ signal }) => signal)).toEqual([null, null]);
  expect(ends[1].code).toBe(1);
});

test("a password and TLS work, and the password is never shown or stored", async () => {
  const password = "open/sesame@1%";
  const { cert, port } = await startTlsRedis(password);
  const env = {
    NODE_EXTRA_CA_CERTS: cert,
    NIMBER_REDIS_URL: `REDISS://:${encodeURIComponent(password)}@127.0.0.1:${port}`,
  };
  const db = tempPath();

  const worker = startNimber("worker --threads 1", { env });
  const sweep = await nimber(`sweep queens --n 1..6 --db ${db}`, { env });
  const solved = await nimber("solve queens --n 5 --json", { env });
  const wrong = await nimber(`sweep queens --n 7 --db ${db} --redis rediss://:sesame2@127.0.0.1:${port}`, {
    env,
  });
  const untrusted = await nimber("worker", { env: { ...env, NODE_EXTRA_CA_CERTS: undefined } });
  const unencoded = await nimber(`worker --redis rediss://:${password}@127.0.0.1:${port}`);
  const stray = await nimber(`worker ${env.NIMBER_REDIS_URL}`);
  const ended = [sweep, solved, wrong, untrusted, unencoded, stray, await worker.stop()];
  expect(ended.map(({ code }) => code)).toEqual([0, 0, 2, 2, 2, 2, 0]);
  expect(jsonLines(solved.stdout)).toMatchObject([{ grundy: 3 }]);
  expect(wrong.stderr).toContain("WRONGPASS");
  expect(unencoded.stderr).toContain("user:password@ before the host, percent-encoded");
  const shown = ended.flatMap(({ stdout, stderr }) => [stdout, stderr]);
  shown.push(await nimberOutput(`status --json --db ${db}`), readFileSync(db, "latin1"));
  expect(shown.filter((text) => text.includes("sesame"))).toEqual([]);
});

test.each(["rediss://HOST", "REDISS://HOST", "Rediss://HOST", " rediss://HOST\n", "rediss://HOST?tls="])(
  "%j sends nothing in plain text",
  async (form) => {
    const received = [];
    const port = await listen(
      createServer((socket) => socket.once("data", (bytes) => received.push(bytes) && socket.destroy())),
    );
    await expect(connect(form.replace("HOST", `:sesame@127.0.0.1:${port}`), () => {})).rejects.toThrow();
    const tlsHandshake = 22;
    expect(received.map((bytes) => bytes[0])).toEqual([tlsHandshake]);
  },
);

test("every connection sends the server's name, as a proxy before Redis needs", async () => {
  const { key, cert, plainPort } = await startTlsRedis();
  const names = new Set();
  const proxy = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (near) => {
    names.add(near.servername);
    const far = dial(plainPort, "127.0.0.1").on("error", () => {});
    near
      .on("error", () => {})
      .pipe(far)
      .pipe(near);
  });
  const env = { NODE_EXTRA_CA_CERTS: cert, NIMBER_REDIS_URL: `rediss://localhost:${await listen(proxy)}` };
  startNimber("worker --threads 1", { env });
  expect(jsonLines(await nimberOutput("solve queens --n 5 --json", { env }))).toMatchObject([{ grundy: 3 }]);
  expect([...names]).toEqual(["localhost"]);
});

test.each([
  ['unexpected "redis://:a@b/c%@host:1"', 'unexpected "redis://***@host:1"'],
  ['unexpected "REDISS://me:two words@host" from me@lab', 'unexpected "REDISS://***@host" from me@lab'],
  ["redis://me:123@a and redis://:b@c", "redis://***@a and redis://***@c"],
  ["Redis at redis://host:6379: ERR on @user_script:1"],
  ["no worker on rediss://[::1]:6379; ask me@lab"],
  ["worker me@lab is ready on redis://host:6379 with me@lab"],
])("the mask hides credentials and nothing else: %s", (line, shown = line) => {
  expect(harmless(line)).toBe(shown);
});
