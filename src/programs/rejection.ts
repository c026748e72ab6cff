/** Bad input is an ordinary value. Only a programmer's mistake throws. */
export interface Rejected {
  kind: "rejected";
  reason: string;
}

export function reject(reason: string): Rejected {
  return { kind: "rejected", reason };
}

export function isRejected(value: unknown): value is Rejected {
  return (value as Rejected | undefined)?.kind === "rejected";
}

/** Calls a function on a user's input. If it throws a RangeError, the error's message becomes a rejection. */
export function rejectingRangeErrors<T>(attempt: () => T): T | Rejected {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof RangeError) return reject(error.message);
    throw error;
  }
}
