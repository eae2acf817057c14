export { type ChainDefinition, chainGame } from "./chain-game.js";
export type { Game } from "./game.js";
export { type GraphDefinition, graphGame } from "./graph-game.js";
export { type HeapDefinition, heapGame } from "./heap-game.js";
export { integer } from "./parameters.js";
export { type RuleDefinition, ruleGame } from "./rule-game.js";
