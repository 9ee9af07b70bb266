import { chosenName, proposingWords } from "../../core/apps/directory-button.ts";
import { fieldContext } from "../../core/apps/fields.ts";
import { focusOn } from "../../core/apps/focus.ts";
import { SystemApplication } from "../../core/apps/system-application.ts";
import { enrich } from "../../core/apps/templates.ts";
import type { Proposing } from "../../core/documents/succession.ts";
import { translate } from "../../core/language.ts";
import { clickActions, reporting } from "../../core/reporting.ts";
import { NAME_LIMIT } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import { templatePath } from "../../core/system.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import { rollDie } from "../documents/backgrounds.ts";
import { type CreationOptions, loadCreationOptions } from "../documents/creation-options.ts";
import { createAdventurer, type Design, fillAdventurer } from "../documents/creation.ts";
import { proposalOf } from "../documents/proposal.ts";
import { complete, lacksSpell, type Line, LINES, type Picks, statsOf, talentOf } from "../rules/creation.ts";
import { statName, STATS } from "../rules/terms.ts";
import { lineContext } from "./builder-lines.ts";

/** Opens on a complete, random character, any line of which can be rerolled or picked. */
export class Builder extends SystemApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["dfs-dark-fantasy", "dfs-builder"],
    position: { width: 760 },
    window: { title: "DARK.Builder.title" },
    actions: clickActions<Builder>({
      reroll: (builder, { line = "" }) => builder.revise({ ...builder.picks, [line]: [] }),
      rerollAll: (builder) => builder.revise({}),
      finish: (builder) => builder.finish(),
    }),
  };

  static PARTS = { builder: { template: templatePath("dark-fantasy/builder"), scrollable: [".dfs-lines"] } };

  /** Unfinished builders, by the actor that each fills or succeeds. One that was closed opens again as it was left. */
  private static readonly drafts = new Map<string | undefined, Builder>();

  /** Without an actor to fill, finishing creates one. What that actor already has is kept. */
  static async open(actor?: Adventurer, proposing?: Proposing): Promise<void> {
    const key = proposing ? `after ${proposing.predecessor.uuid}` : actor?.uuid;
    const available = await loadCreationOptions();
    available.lists.written = { ...actor?.system._source.traits };
    const known = (type: "skill" | "talent"): string[] =>
      actor?.itemTypes[type].map(({ identifier }) => identifier) ?? [];
    const own = { name: [chosenName(actor)], skills: known("skill"), talent: known("talent") };
    const draft = Builder.drafts.get(key);
    const picks = complete(available.lists, draft?.picks ?? own, rollDie);
    const builder = draft ?? new Builder(available, picks, actor, proposing);
    Object.assign(builder, { available, picks });
    Builder.drafts.set(key, builder);
    await builder.render({ force: true });
  }

  private readonly concepts: string[] = [];

  private finishing = false;

  constructor(
    private readonly available: CreationOptions,
    private picks: Picks,
    private readonly actor: Adventurer | undefined,
    private readonly proposing: Proposing | undefined,
  ) {
    super();
  }

  override get title(): string {
    return proposingWords(this.proposing).title ?? super.title;
  }

  protected override async _prepareContext(): Promise<object> {
    const { picks, available, id } = this;
    const { lists } = available;
    const stats = statsOf(lists, picks);
    const talent = talentOf(lists, picks);
    const lines = LINES.filter((line) => line !== "name" && line !== "portrait" && picks[line].length > 0);
    return {
      ...proposingWords(this.proposing),
      name: picks.name[0],
      nameLimit: NAME_LIMIT,
      img: picks.portrait[0],
      portrait: lineContext(lists, picks, "portrait"),
      stats: STATS.map((stat) => ({ stat, name: translate(statName(stat)), value: stats[stat] })),
      lines: await Promise.all(
        lines.map(async (line) => ({ ...lineContext(lists, picks, line), ...(await this.about(line)) })),
      ),
      idleTalent: lacksSpell(lists, picks) ? talent?.name : "",
      concepts: Array.from({ length: talent?.concepts ?? 0 }, (_, index) => {
        const label = text("DARK.Field.concept", { number: index + 1 });
        return fieldContext({ type: "text", name: `concept.${index}`, label, value: this.concepts[index] ?? "" }, id);
      }),
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener(
      "input",
      ({ target }) => void reporting(() => this.answer(target as HTMLInputElement)),
    );
  }

  /** What the picked background or Talent gives. */
  private async about(line: Line): Promise<object> {
    const [id = ""] = this.picks[line];
    const item = line === "background" || line === "talent" ? this.available.items[line].get(id) : undefined;
    if (!item) return {};
    const { description } = item.system as { description: string };
    return { about: await enrich(description), tags: item.tags.slice(1).map(translate) };
  }

  private async answer({ name, value }: HTMLInputElement): Promise<void> {
    const [field, position] = name.split(".") as [Line | "concept", string];
    const index = Number(position);
    if (field === "concept") this.concepts[index] = value;
    else if (field === "name") this.picks.name = [value];
    else await this.revise({ ...this.picks, [field]: this.picks[field].with(index, value) });
  }

  private async revise(kept: Partial<Picks>): Promise<void> {
    this.picks = complete(this.available.lists, kept, rollDie);
    await this.render();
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
    const { available, picks } = this;
    const design = { available, picks, concepts: this.concepts.slice(0, talentOf(available.lists, picks)?.concepts) };
    if (!picks.name[0]?.trim()) focusOn(this.element, "name");
    try {
      if (this.proposing) return await this.propose(this.proposing, design);
      const actor = await (this.actor ? fillAdventurer(this.actor, design) : createAdventurer(design));
      Builder.drafts.delete(this.actor?.uuid);
      await Promise.all([this.close(), actor.sheet?.render(true)]);
    } catch (error) {
      this.finishing = false;
      throw error;
    }
  }
}
