#!/usr/bin/env node
// The bundled command's first file.
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { chunkLoader } from "./chunks.js";

chunkLoader(dirname(fileURLToPath(import.meta.url)))("./main.cjs");
