// Oracle: Lemoine and Viennot's Cram values, Flammenkamp's table of octal periods, and Bouton's theorem.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, nimber, nimberOutput } from "../support/cli.js";
import { tempFolder } from "../support/folders.js";

test.each([
  ["octal --code 0.1370", { params: { code: ".137" }, period: 34, preperiod: 52 }],
  ["octal --code .77 --n 1000000", { grundy: 1, period: 12 }],
  ["wythoff --a 3 --b 5", { grundy: 0 }],
  ["octal --code .77 --heaps 1,2,1000000", { grundy: 1 ^ 2 ^ 1 }],
  ["nim --heaps 1,1,1 --misere", { convention: "misere", grundy: 0 }],
  ["poset --input chains.txt", { family: "poset", grundy: 3 ^ 2 }],
])("certify %s writes what check accepts", async (args, statement) => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "chains.txt"), "a b\nb c\nx y\n");
  await nimberOutput(`certify ${args} --out proof`, { cwd });
  expect(jsonLines(await nimberOutput("check proof --json", { cwd }))).toMatchObject([
    { valid: true, ...statement },
  ]);
});

test("a range gets a file for each position, and one that is out of reach costs only its own", async () => {
  const cwd = tempFolder();
  const { code, stdout, stderr } = await nimber(
    "certify chomp --rows 2,5000 --cols 3..4 --out proofs --json",
    { cwd },
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining("chomp rows=5000 cols=3: no certificate")]);
  const rows = jsonLines(stdout);
  expect(rows.map(({ grundy }) => grundy)).toEqual([4, 5, undefined, undefined]);
  expect(readdirSync(join(cwd, "proofs"))).toHaveLength(2);
  expect(await nimberOutput(["check", rows[1].file, "--expect", JSON.stringify(rows[1])], { cwd })).toBe(
    "proofs/chomp-rows-2-cols-4.proof: proves that chomp rows=2 cols=4 has value 5\n",
  );
});

test("graphs, periods and the two conventions get files of their own", async () => {
  const cwd = tempFolder();
  for (const args of ["graph --order 4", "graph --order 4 --misere", "octal --code .07,.137"])
    await nimberOutput(`certify ${args} --out proofs`, { cwd });
  const names = readdirSync(join(cwd, "proofs"));
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(11 + 11 + 2);
  expect(
    jsonLines(await nimberOutput("check proofs --json", { cwd })).filter(({ valid }) => valid),
  ).toHaveLength(24);
  const misere = join(
    "proofs",
    names.find((name) => name.includes(".misere-")),
  );
  expect(await nimber(["check", misere, "--expect", '{"family":"graph"}'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('convention "misere", not "normal"'),
  });
});

test("check gives exit 1 and the reason for all but the whole proof of what is expected", async () => {
  const cwd = tempFolder();
  await nimberOutput("certify cram --rows 4 --cols 5 --out proof", { cwd });
  const proof = readFileSync(join(cwd, "proof"), "utf8");
  const check = (text, ...args) => {
    writeFileSync(join(cwd, "copy"), text);
    return nimber(["check", "copy", ...args], { cwd });
  };
  const solved = await nimberOutput("solve cram --rows 4 --cols 5 --json");
  expect(await check(`\uFEFF${proof.replaceAll("\n", "\r\n")}`, "--expect", solved)).toMatchObject({
    code: 0,
    stdout: "copy: proves that cram rows=4 cols=5 has value 2\n",
  });
  for (const [reason, ...args] of [
    ["prove the value 2, not 0", proof.replace('"grundy":2', '"grundy":0')],
    ["cut off", proof.slice(0, 2000)],
    ["not a certificate", ""],
    ['convention "normal", not "misere"', proof, "--expect", '{"grundy":2,"convention":"misere"}'],
    ["a proof for params", proof, "--expect", '{"params":{"rows":4,"cols":7}}'],
  ]) {
    expect(await check(...args)).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  }
});

test.each([
  ["certify cram --rows 4 --cols 4..5 --out absent/p", 2, "--out: cannot write"],
  ["certify octal --code .77 --misere --period --out p", 2, "misère"],
  ["certify cram --rows 4 --cols 5 --out absent/p", 2, "--out: cannot write"],
  ["certify wythoff --a 30000 --b 40000 --out p", 2, "cannot certify wythoff"],
  ["certify chomp --rows 64 --cols 65 --out p", 2, "more than 4096 moves"],
  ["certify cram --rows 9 --cols 9 --time-limit 200ms --out p", 1, "time limit"],
  ["check absent", 2, "absent: cannot be read"],
])("%s ends with exit %i and leaves no file", async (args, exit, message) => {
  const cwd = tempFolder();
  const { code, stderr } = await nimber(args, { cwd });
  expect([code, stderr, readdirSync(cwd)]).toEqual([exit, expect.stringContaining(message), []]);
});
