import type { Choice, Field } from "./field.ts";
import type { Phrase } from "./text.ts";

export type FormValues = Record<string, string | boolean>;

interface Range {
  min: number;
  max: number;
  presets?: number[];
}

/** Collects a form's fields. Each method adds one field and returns its current value, so later fields can depend on it. */
export class FormBuilder {
  readonly fields: Field[] = [];

  constructor(
    private readonly values: FormValues,
    /** What `load` has fetched for this dialog. */
    private readonly loaded = new Map<string, Promise<unknown>>(),
  ) {}

  /** Fetches something that the form needs, such as a pack's Items, once for as long as the dialog is open. */
  load<T>(name: string, fetch: () => Promise<T>): Promise<T> {
    if (!this.loaded.has(name)) this.loaded.set(name, fetch());
    return this.loaded.get(name) as Promise<T>;
  }

  /** The first choice is the suggestion, unless another is given. */
  choose(type: "select" | "radio", name: string, label: Phrase, choices: Choice[], suggested?: string): string {
    const offered = (value: unknown): value is string => choices.some((choice) => choice.value === value);
    const value = [this.values[name], suggested, choices[0]?.value].find(offered) ?? "";
    if (choices.length > 0) this.add({ type, name, label, value, choices });
    return value;
  }

  check(name: string, label: Phrase, suggested: boolean, hint?: Phrase): boolean {
    const value = Boolean(this.values[name] ?? suggested);
    this.add({ type: "checkbox", name, label, value, hint });
    return value;
  }

  /** An empty box counts as the suggestion. */
  count(name: string, label: Phrase, suggested: number, limits: Range): number {
    const value = Number(this.values[name] || suggested);
    this.add({ type: "number", name, label, value, ...limits });
    return value;
  }

  /** A number that may be left out. */
  maybe(name: string, label: Phrase, suggested: number | undefined, limits: Range): number | undefined {
    const typed = this.values[name] ?? suggested ?? "";
    const value = typed === "" ? undefined : Number(typed);
    this.add({ type: "number", name, label, value: value ?? null, ...limits });
    return value;
  }

  several(name: string, label: Phrase, choices: Choice[], suggested: string[] = []): string[] {
    const value = choices
      .map((choice) => choice.value)
      .filter((one) => this.values[`${name}=${one}`] ?? suggested.includes(one));
    if (choices.length > 0) this.add({ type: "checks", name, label, value, choices });
    return value;
  }

  /** The value of a control that the dialog draws itself. */
  peek(name: string): string | boolean | undefined {
    return this.values[name];
  }

  write(name: string, label: Phrase, suggested = "", suggestions: string[] = []): string {
    const value = String(this.values[name] ?? suggested);
    this.add({ type: "text", name, label, value, suggestions });
    return value;
  }

  /** A field that is asked for twice is shown once, where it was first asked for. */
  private add(field: Field): void {
    if (!this.fields.some(({ name }) => name === field.name)) this.fields.push(field);
  }
}
