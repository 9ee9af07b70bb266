/** Paths below an actor's `system` to write and to delete, in one update. */
export interface Edit {
  set?: Record<string, unknown>;
  unset?: string[];
}

export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function valueAt(data: unknown, path: string): unknown {
  return path.split(".").reduce((at, key) => (isData(at) ? at[key] : undefined), data);
}

function withValue(data: unknown, [key = "", ...rest]: string[], value: unknown): Data {
  const copy = isData(data) ? { ...data } : {};
  if (rest.length > 0) copy[key] = withValue(copy[key], rest, value);
  else if (value === undefined) delete copy[key];
  else copy[key] = value;
  return copy;
}

/** Data as some edits would leave it. The original is not changed. */
export function edited<T extends object>(data: T, edits: Edit[]): T {
  const entries = edits.flatMap(({ set = {}, unset = [] }) => [
    ...Object.entries(set),
    ...unset.map((path): [string, unknown] => [path, undefined]),
  ]);
  return entries.reduce((now, [path, value]) => withValue(now, path.split("."), value) as T, data);
}
