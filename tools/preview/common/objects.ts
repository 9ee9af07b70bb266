export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Reflect.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype;
}

export function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

export function mapValues<T, U>(record: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** Copies plain objects and arrays. Class instances, Sets included, are shared. */
export function deepClone<T>(original: T): T {
  if (Array.isArray(original)) return original.map(deepClone) as T;
  return isPlain(original) ? (mapValues(original, deepClone) as T) : original;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export function getProperty(object: unknown, path: string): unknown {
  if (isObject(object) && path in object) return object[path];
  return path.split(".").reduce((at, key) => (isObject(at) ? at[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  if (isObject(object) && path in object) return true;
  const keys = path.split(".");
  const holder = keys.length > 1 ? getProperty(object, keys.slice(0, -1).join(".")) : object;
  return isObject(holder) && (keys.at(-1) ?? "") in holder;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => key === "__proto__" || key === "constructor" || key === "prototype")) return false;
  const last = keys.pop() ?? "";
  const holder = keys.reduce((at, key) => (at[key] ??= {}) as Data, object as Data);
  const changed = holder[last] !== value || !(last in holder);
  holder[last] = value;
  return changed;
}

export function expandObject(object: Data): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlain(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const entries = Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
    isPlain(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value)).map(([inner, leaf]) => [`${key}.${inner}`, leaf])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

/** Text for a value of unknown type. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}
