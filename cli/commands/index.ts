import type { Command } from "../command.js";
import { command as analyse } from "./analyse.js";
import { command as audit } from "./audit.js";
import { command as certify } from "./certify.js";
import { command as check } from "./check.js";
import { command as collect } from "./collect.js";
import { command as compare } from "./compare.js";
import { command as explore } from "./explore.js";
import { command as merge } from "./merge.js";
import { command as moveGraph } from "./move-graph.js";
import { command as period } from "./period.js";
import { command as publish } from "./publish.js";
import { command as purge } from "./purge.js";
import { command as report } from "./report.js";
import { command as solve } from "./solve.js";
import { command as status } from "./status.js";
import { command as sweep } from "./sweep.js";
import { command as table } from "./table.js";
import { command as verify } from "./verify.js";
import { command as worker } from "./worker.js";

export const COMMANDS: readonly Command[] = [
  analyse,
  audit,
  certify,
  check,
  collect,
  compare,
  explore,
  merge,
  moveGraph,
  period,
  publish,
  purge,
  report,
  solve,
  status,
  sweep,
  table,
  verify,
  worker,
];
