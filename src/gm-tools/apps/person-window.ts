import { fieldContext } from "../../core/apps/fields.ts";
import { SystemApplication } from "../../core/apps/system-application.ts";
import { requireGM } from "../../core/documents/users.ts";
import { clickActions } from "../../core/reporting.ts";
import { choicesOf } from "../../core/rules/field.ts";
import { STANCES } from "../../core/rules/stance.ts";
import { text } from "../../core/rules/text.ts";
import { templatePath } from "../../core/system.ts";
import { archetypes, createFromArchetype } from "../../sorcery/documents/archetypes.ts";
import { createPerson, rolesOf } from "../documents/people.ts";
import { GAMES, isPlayed } from "../games.ts";
import { THREAT_LEVELS } from "../rules/people.ts";

export const PERSON_ICON = "fa-user-plus";

/** A click on a role or an archetype makes that person and opens their sheet. */
class PersonWindow extends SystemApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "dfs-person",
    classes: ["dfs-person"],
    window: { title: "TABLE.Person.title", icon: `fa-solid ${PERSON_ICON}` },
    position: { width: 560 },
    actions: clickActions<PersonWindow>({ make: (maker, { uuid = "" }) => maker.make(uuid) }),
  };

  static PARTS = { person: { template: templatePath("gm-tools/person"), scrollable: [""] } };

  private readonly picked = { stance: "opponent", threat: "ordinary" };

  private offered: Actor.Implementation[] = [];

  protected override async _prepareContext(): Promise<object> {
    const games = await Promise.all(
      GAMES.filter(isPlayed).map(async (one) => ({
        ...one,
        roles: await rolesOf(one),
        archetypes: one.hero === "sorcerer" ? await archetypes() : [],
      })),
    );
    this.offered = games.flatMap((one) => [...one.roles, ...one.archetypes]);
    const { stance, threat } = this.picked;
    const stances = choicesOf(STANCES, (id) => text(`DFS.Stance.${id}.name`));
    const levels = choicesOf(THREAT_LEVELS, (id) => text(`TABLE.Person.Threat.${id}`));
    const fields = [
      { name: "stance", label: text("DFS.Stance.label"), value: stance, choices: stances },
      { name: "threat", label: text("TABLE.Person.threat"), value: threat, choices: levels },
    ].map((field) => fieldContext({ type: "radio", ...field }, this.id));
    return { games, fields, slug: games[0]?.slug };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      Object.assign(this.picked, { [name]: value });
    });
  }

  private async make(uuid: string): Promise<void> {
    const role = this.offered.find((actor) => actor.uuid === uuid);
    if (!role) return;
    const person = await (role.stance ? createPerson({ role, ...this.picked }) : createFromArchetype(role));
    await person.sheet?.render(true);
  }
}

let maker: PersonWindow | undefined;

export async function openPersonMaker(): Promise<void> {
  requireGM();
  await (maker ??= new PersonWindow()).render({ force: true });
}
