import { chosenName, proposingWords } from "../../core/apps/directory-button.ts";
import { focusOn } from "../../core/apps/focus.ts";
import { SystemApplication } from "../../core/apps/system-application.ts";
import { catalog } from "../../core/documents/catalog.ts";
import type { Proposing } from "../../core/documents/succession.ts";
import { clickActions, reporting } from "../../core/reporting.ts";
import { sameName, shortName, tidy } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { templatePath } from "../../core/system.ts";
import { archetypes, designFrom } from "../documents/archetypes.ts";
import {
  createSorcerer,
  type Design,
  fillSorcerer,
  isQuirk,
  type Quirk,
  quirkOf,
  raceOf,
} from "../documents/creation.ts";
import { proposalOf } from "../documents/proposal.ts";
import type { Sorcerer } from "../documents/sorcerer.ts";
import { builderChart, startingChart, withRating } from "../rules/race.ts";
import { type Cell, cellName, ERAS, recordOf, SCHOOLS, TOPICS } from "../rules/terms.ts";
import { builderContext, type CreationOptions, type Page } from "./builder-context.ts";

function blankDesign(actor: Sorcerer | undefined): Design {
  const source = actor?.life._source;
  return {
    name: chosenName(actor),
    race: undefined,
    concept: recordOf(ERAS, (era) => recordOf(TOPICS, (topic) => source?.concept[era][topic] ?? "")),
    changes: {},
    schools: recordOf(SCHOOLS, (school) => source?.schools[school] ?? "none"),
    quirks: [],
  };
}

/** Guides a player through the rulebook's five steps. Nothing is written until Finish. */
export class SorcererBuilder extends SystemApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["dfs-sorcery", "dfs-sorcerer-builder"],
    position: { width: 960, height: 780 },
    window: { title: "SORCERY.Builder.open", resizable: true },
    actions: clickActions<SorcererBuilder>({
      showStep: (builder, { step }) => builder.show(step as Page),
      pickArchetype: (builder, { index }) => builder.pickArchetype(builder.available.archetypes[Number(index)]),
      pickRace: (builder, { index }) => builder.revise({ race: builder.available.races[Number(index)] }),
      stepRating: (builder, { cell, step }) => builder.stepRating(cell as Cell, Number(step)),
      toggleWeak: (builder, { cell }) => builder.toggleWeak(cell as Cell),
      toggleQuirk: (builder, { index }) => builder.toggleQuirk(builder.available.quirks[Number(index)]),
      nameQuirk: (builder, { section }) => builder.nameQuirk(section as Quirk["type"]),
      finish: (builder) => builder.finish(),
    }),
  };

  static PARTS = { builder: { template: templatePath("sorcery/builder"), scrollable: ["", ".dfs-leaf", ".dfs-side"] } };

  /** Unfinished builders, by the actor that each fills or succeeds. One that was closed opens again as it was left. */
  private static readonly drafts = new Map<string | undefined, SorcererBuilder>();

  /** Without an actor to fill, finishing creates one. */
  static async open(actor?: Sorcerer, proposing?: Proposing): Promise<void> {
    const key = proposing ? `after ${proposing.predecessor.uuid}` : actor?.uuid;
    const items = await catalog(["race", "knack", "flaw"]);
    const races = items.filter(({ type }) => type === "race");
    const quirks = items.filter(isQuirk).map(quirkOf);
    const available = { races, quirks, archetypes: await archetypes() };
    const builder = SorcererBuilder.drafts.get(key) ?? new SorcererBuilder(blankDesign(actor), actor, proposing);
    SorcererBuilder.drafts.set(key, builder);
    builder.offer(available);
    await builder.render({ force: true });
  }

  private available: CreationOptions = { races: [], quirks: [], archetypes: [] };

  /** What is in the boxes for a knack and a flaw of one's own. */
  private readonly typed = { knack: "", flaw: "" };

  private step: Page = "race";

  private finishing = false;

  constructor(
    private readonly design: Design,
    private readonly actor: Sorcerer | undefined,
    private readonly proposing: Proposing | undefined,
  ) {
    super();
  }

  override get title(): string {
    return proposingWords(this.proposing).title ?? super.title;
  }

  protected override async _prepareContext(): Promise<object> {
    return {
      ...proposingWords(this.proposing),
      id: this.id,
      typed: this.typed,
      ...(await builderContext(this.available, this.design, this.step, this.actor?.level ?? 1)),
    };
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

  /** What is offered may have changed since a draft was closed, and what the draft has picked stays picked. */
  private offer(available: CreationOptions): void {
    const { design } = this;
    this.available = available;
    design.race = available.races.find(({ identifier }) => identifier === (design.race?.identifier ?? "human"));
    design.quirks = design.quirks.map((quirk) => this.listed(quirk));
  }

  /** The offered knack or flaw of this name. One that is new joins the list. */
  private listed(quirk: Quirk): Quirk {
    const { quirks } = this.available;
    const found = quirks.find(({ type, name }) => type === quirk.type && sameName(name, quirk.name));
    if (!found) quirks.push(quirk);
    return found ?? quirk;
  }

  /** The inputs have the names that they have on the sheet. */
  private note({ name, value, dataset }: HTMLInputElement): void {
    if (dataset.names) this.typed[dataset.names as Quirk["type"]] = value;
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

  /** A second click on an archetype starts over without it. */
  private async pickArchetype(archetype: Sorcerer | undefined): Promise<void> {
    if (!archetype) return;
    const { design } = this;
    const blank = { ...blankDesign(this.actor), name: design.name, archetype: undefined };
    Object.assign(design, archetype.uuid === design.archetype?.uuid ? blank : await designFrom(archetype, design));
    this.offer(this.available);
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
    if ((this.design.changes[cell] ?? 0) > 0) throw new Refusal("SORCERY.Why.raised", { cell: cellName(cell), start });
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

  private takeTyped(type: Quirk["type"]): void {
    const quirk = this.listed({ type, name: shortName(this.typed[type], text(`SORCERY.Section.${type}.own`)) });
    this.design.quirks = [...new Set([...this.design.quirks, quirk])];
    this.typed[type] = "";
  }

  private nameQuirk(type: Quirk["type"]): Promise<void> {
    this.takeTyped(type);
    return this.revise();
  }

  /** The draft is kept, so that a successor who is declined can be changed and sent again. */
  private async propose(proposing: Proposing, design: Design): Promise<void> {
    await proposing.propose(proposalOf(design));
    await this.close();
    this.finishing = false;
  }

  private async finish(): Promise<void> {
    if (this.finishing) return;
    this.finishing = true;
    if (!tidy(this.design.name)) focusOn(this.element, "name");
    try {
      for (const type of ["knack", "flaw"] as const) if (tidy(this.typed[type])) this.takeTyped(type);
      if (this.proposing) return await this.propose(this.proposing, this.design);
      const actor = await (this.actor ? fillSorcerer(this.actor, this.design) : createSorcerer(this.design));
      SorcererBuilder.drafts.delete(this.actor?.uuid);
      await Promise.all([this.close(), actor.sheet?.render(true)]);
    } catch (error) {
      this.finishing = false;
      await this.render();
      throw error;
    }
  }
}
