import { copyOf, type NewItem } from "../../core/documents/catalog.ts";
import { postMessage } from "../../core/documents/posting.ts";
import { shortName } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { tokenPicture } from "../../core/rules/token-pictures.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { complete, conceptsFor, type Picks, statsOf } from "../rules/creation.ts";
import type { EntryRecord, Thought } from "../rules/psyche.ts";
import { type Trait, TRAITS } from "../rules/terms.ts";
import type { Adventurer } from "./adventurer.ts";
import { backgroundsAmong, benefitsOf, rollDie } from "./backgrounds.ts";
import { type CreationOptions, loadCreationOptions } from "./creation-options.ts";

export interface Design {
  available: CreationOptions;
  picks: Picks;
  /** For a Talent that asks for them. */
  concepts?: string[];
}

async function itemsOf({ available, picks, concepts = [] }: Design, actor: Adventurer): Promise<NewItem[]> {
  const picked = (line: keyof CreationOptions["items"]) =>
    picks[line].flatMap((id) => available.items[line].get(id) ?? []);
  const [background] = backgroundsAmong(picked("background"));
  if (!background) throw new Refusal("DARK.Why.emptyList", { list: text("DARK.Line.background") });
  const rolled = { spells: picked("spells").filter((spell) => !actor.knows(spell)), coins: picks.coins.map(Number)[0] };
  const { skill, gear } = await benefitsOf(background.system, rolled);
  const isNew = (item: Item.Implementation): boolean => !actor.knows(item);
  const skills = [...(skill ? [skill] : []), ...picked("skills")].filter(isNew);
  return [
    ...[background, ...skills, ...picked("weapon")].map((item) => copyOf(item)),
    ...picked("talent")
      .filter(isNew)
      .map((talent) => copyOf(talent, { concepts: conceptsFor(available.lists, picks, concepts, rollDie) })),
    ...gear,
    ...[...picked("trinket"), available.ration].map((item) => copyOf(item)),
  ];
}

function startingPsyche(today: string, { itemTypes, character }: Adventurer): Record<string, EntryRecord> {
  const withSkills = game.settings.get(SYSTEM_ID, "startingPsyche") === "skills";
  const skills = itemTypes.skill.filter(
    ({ id }) => withSkills && !character.psyche.entries.some(({ source }) => source === id),
  );
  const thoughts: Thought[] = [
    { kind: "trait", name: today, source: "" },
    ...skills.map(({ id, name }): Thought => ({ kind: "skill", name, source: id ?? "" })),
  ];
  return Object.fromEntries(
    thoughts.map((thought, slot) => [foundry.utils.randomID(), { ...thought, slot, claim: 0 }]),
  );
}

function introduce(actor: Adventurer): Promise<unknown> {
  const named = (...types: string[]): string[] =>
    actor.possessions.filter(({ type }) => types.includes(type)).map(({ name }) => name);
  const lines = Object.entries({
    background: named("background"),
    talent: named("talent"),
    skills: named("skill"),
    spells: named("spell"),
    gear: named("weapon", "armor", "gear"),
    traits: TRAITS.map((trait) => actor.system.traits[trait]),
  })
    .filter(([, values]) => values.length > 0)
    .map(([line, values]) => ({ label: text(`DARK.Line.${line}`), value: values.join(", ") }));
  const system = { name: actor.name, img: actor.img, stats: { ...actor.system.stats }, lines };
  return postMessage({ type: "summary", system, summary: actor.name, actor });
}

export function nameOf({ picks }: Design): string {
  return shortName(picks.name[0], text("DARK.Line.name"));
}

/** Makes a blank adventurer into the designed one. */
export function fillAdventurer(actor: Adventurer, design: Design): Promise<Adventurer> {
  return actor.queue(async () => {
    if (!actor.isBlank) throw new Refusal("DARK.Why.notBlank", { name: actor.name });
    const { available, picks } = design;
    const name = nameOf(design);
    const [img] = picks.portrait;
    const traits = Object.fromEntries(
      TRAITS.map((trait) => [trait, actor.system._source.traits[trait] || (picks[trait][0] ?? "")]),
    );
    const items = await itemsOf(design, actor);

    await actor.createEmbeddedDocuments("Item", items, { keepId: true, benefits: false } as { keepId: true });
    const psyche = startingPsyche(traits[picks.today[0] as Trait] ?? "", actor);
    await actor.update({
      name,
      img,
      prototypeToken: { name, texture: { src: img && tokenPicture(img, actor.prototypeToken.disposition) } },
      system: { stats: statsOf(available.lists, picks), traits, psyche },
    });
    await introduce(actor);
    return actor;
  });
}

export async function randomDesign(): Promise<Design> {
  const available = await loadCreationOptions();
  return { available, picks: complete(available.lists, {}, rollDie) };
}

/** A new adventurer, random unless a design is given. */
export async function createAdventurer(given?: Design): Promise<Adventurer> {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("DARK.Why.mayNotCreate");
  const design = given ?? (await randomDesign());
  const actor = await Actor.implementation.create({ name: nameOf(design), type: "adventurer" });
  if (!actor) throw new Refusal("DFS.Error.notSaved");
  return fillAdventurer(actor as Actor.Implementation as Adventurer, design);
}
