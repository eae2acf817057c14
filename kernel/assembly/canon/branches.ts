// How many more branches the search for a labelling may take.
let branchesLeft: i64 = 0;

export function allowBranches(count: i64): void {
  branchesLeft = count;
}

export function gaveUp(): bool {
  return branchesLeft < 0;
}

/** False once none is left. */
export function takeBranch(): bool {
  return --branchesLeft >= 0;
}
