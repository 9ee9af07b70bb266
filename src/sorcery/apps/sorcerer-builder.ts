import { focusOn } from "../../core/apps/focus.ts";
import { SystemApplication } from "../../core/apps/system-application.ts";
import { catalog } from "../../core/documents/catalog.ts";
import { translate } from "../../core/language.ts";
import { clickActions, reporting } from "../../core/reporting.ts";
import { shortName, tidy } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import { templatePath } from "../../core/system.ts";
import { createSorcerer, type Design, fillSorcerer, type Quirk, raceOf } from "../documents/creation.ts";
import type { Sorcerer } from "../documents/sorcerer.ts";
import { builderChart, startingChart, withRating } from "../rules/race.ts";
import { type Cell, ERAS, recordOf, SCHOOLS, TOPICS } from "../rules/terms.ts";
import { builderContext, type CreationOptions, type Page } from "./builder-context.ts";

/** Guides a player through the rulebook's five steps. Nothing is written until Finish. */
export class SorcererBuilder extends SystemApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["dfs-sorcery", "dfs-sorcerer-builder"],
    position: { width: 960, height: 780 },
    window: { title: "SORCERY.Builder.open", resizable: true },
    actions: clickActions<SorcererBuilder>({
      showStep: (builder, { step }) => builder.show(step as Page),
      pickRace: (builder, { index }) => builder.revise({ race: builder.available.races[Number(index)] }),
      stepRating: (builder, { cell, step }) => builder.stepRating(cell as Cell, Number(step)),
      toggleWeak: (builder, { cell }) => builder.toggleWeak(cell as Cell),
      toggleQuirk: (builder, { index }) => builder.toggleQuirk(builder.available.quirks[Number(index)]),
      nameQuirk: (builder, { section }) => builder.nameQuirk(section as Quirk["type"]),
      finish: (builder) => builder.finish(),
    }),
  };

  static PARTS = { builder: { template: templatePath("sorcery/builder"), scrollable: [".dfs-leaf", ".dfs-side"] } };

  /** Without an actor to fill, finishing creates one. */
  static async open(actor?: Sorcerer): Promise<void> {
    const items = await catalog(["race", "knack", "flaw"]);
    const races = items.filter(({ type }) => type === "race");
    const quirks = items.flatMap((item): Quirk[] =>
      item.type === "knack" || item.type === "flaw" ? [{ type: item.type, name: item.name, item }] : [],
    );
    // A name that someone chose is kept; Foundry's default one is not.
    const named = actor && !actor.name.startsWith(translate(text("TYPES.Actor.sorcerer")));
    const design: Design = {
      name: named ? actor.name : "",
      race: races.find(({ identifier }) => identifier === "human"),
      concept: recordOf(ERAS, (era) => recordOf(TOPICS, (topic) => actor?.life.concept[era][topic] ?? "")),
      changes: {},
      schools: recordOf(SCHOOLS, (school) => actor?.life.schools[school] ?? "none"),
      quirks: [],
    };
    await new SorcererBuilder({ races, quirks }, design, actor).render({ force: true });
  }

  private step: Page = "race";

  private finishing = false;

  constructor(
    private readonly available: CreationOptions,
    private readonly design: Design,
    private readonly actor: Sorcerer | undefined,
  ) {
    super();
  }

  protected override async _prepareContext(): Promise<object> {
    return { id: this.id, ...(await builderContext(this.available, this.design, this.step, this.actor?.level ?? 1)) };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    // Typing is noted without a redraw, which would move the caret.
    this.element.addEventListener("input", ({ target }) => this.note(target as HTMLInputElement));
    this.element.addEventListener("change", ({ target }) => {
      if ((target as HTMLElement).matches("select, [type=number]")) void this.render();
    });
    this.element.addEventListener("keydown", ({ key, target }) => {
      const { names } = (target as HTMLElement).dataset;
      if (key === "Enter" && names) void reporting(() => this.nameQuirk(names as Quirk["type"]));
    });
  }

  /** The inputs have the names that they have on the sheet. */
  private note({ name, value }: HTMLInputElement): void {
    const path = name.replace("system.", "");
    const [field, cell] = path.split(".");
    if (field === "chart" && value) this.rate(cell as Cell, Number(value));
    else if (field === "name" || field === "concept" || field === "schools")
      foundry.utils.setProperty(this.design, path, value);
  }

  private rate(cell: Cell, rating: number): void {
    this.design.changes = withRating(raceOf(this.design), this.design.changes, cell, rating);
  }

  private async revise(changes: Partial<Design> = {}): Promise<void> {
    Object.assign(this.design, changes);
    await this.render();
  }

  private async show(step: Page): Promise<void> {
    this.step = step;
    await this.render();
    focusOn(this.element, "step")?.scrollTo({ top: 0 });
  }

  private stepRating(cell: Cell, step: number): Promise<void> {
    this.rate(cell, builderChart(raceOf(this.design), this.design.changes)[cell] + step);
    return this.revise();
  }

  private toggleWeak(cell: Cell): Promise<void> {
    const start = startingChart(raceOf(this.design))[cell];
    this.rate(cell, this.design.changes[cell] === -1 ? start : start - 1);
    return this.revise();
  }

  private async toggleQuirk(quirk: Quirk | undefined): Promise<void> {
    const { quirks } = this.design;
    if (quirk)
      await this.revise({
        quirks: quirks.includes(quirk) ? quirks.filter((other) => other !== quirk) : [...quirks, quirk],
      });
  }

  private async nameQuirk(type: Quirk["type"]): Promise<void> {
    const typed = this.element.querySelector<HTMLInputElement>("[data-names]")?.value;
    const quirk = { type, name: shortName(typed, text(`SORCERY.Section.${type}.own`)) };
    this.available.quirks.push(quirk);
    await this.toggleQuirk(quirk);
  }

  private async finish(): Promise<void> {
    if (this.finishing) return;
    this.finishing = true;
    if (!tidy(this.design.name)) focusOn(this.element, "name");
    try {
      const actor = await (this.actor ? fillSorcerer(this.actor, this.design) : createSorcerer(this.design));
      await Promise.all([this.close(), actor.sheet?.render(true)]);
    } catch (error) {
      this.finishing = false;
      throw error;
    }
  }
}
