/** The user's mistake, not ours. The message is one line that names the cause and the place. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** Puts the place in front of an input error that lacks it. */
export function at<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}
