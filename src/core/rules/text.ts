/** Words for a reader, as a language key and its values. Each viewer translates it for themselves. */
export type Text = {
  key: string;
  data?: Record<string, Phrase>;
};

/** A string is shown as it stands, a list is joined with "and", and a run with nothing. */
export type Phrase = Text | string | number | Phrase[] | { run: Phrase[] };

export function text(key: string, data?: Record<string, Phrase>): Text {
  return data ? { key, data } : { key };
}

/** How a refusal gets its message. Rules know no language, so `CONFIG.DFS.refusals` gives this object a translator. */
export const refusals = { translate: (reason: Text): string => reason.key };

/** Bad input, or something the rules do not allow. Nothing has changed when one is thrown. */
export class Refusal extends Error {
  readonly reason: Text;

  constructor(key: string, data?: Record<string, Phrase>) {
    const reason = text(key, data);
    super(refusals.translate(reason));
    this.reason = reason;
  }
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Runs a check, and returns its refusal instead of throwing it. */
export function attempt<T>(check: () => T): T | Refusal {
  try {
    return check();
  } catch (error) {
    return asRefusal(error);
  }
}

/** The same for a check that is under way. */
export function attempted<T>(checking: Promise<T>): Promise<T | Refusal> {
  return checking.catch(asRefusal);
}
