// A shard in memory that is not shared, for a table of one thread. It runs where there is no SharedArrayBuffer.
export * from "../shard/index";
