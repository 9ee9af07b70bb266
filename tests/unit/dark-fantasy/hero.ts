import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { recording } from "../../../src/core/rules/compaction.ts";
import { actorStateOf } from "../../../src/core/rules/consequence.ts";
import { edited } from "../../../src/core/rules/edit.ts";
import { dueItems, goneItems } from "../../../src/core/rules/ledger-items.ts";
import { activeRecords, reverse } from "../../../src/core/rules/ledger.ts";
import { settle, suggestion } from "../../../src/core/rules/settle.ts";
import { outcomeOf } from "../../../src/dark-fantasy/rules/challenge.ts";
import { advance, characterFrom, droppedIn } from "../../../src/dark-fantasy/rules/character.ts";
import { CONSEQUENCE_TYPES, draft } from "../../../src/dark-fantasy/rules/consequences/index.ts";
import { castSpell } from "../../../src/dark-fantasy/rules/moves/cast-spell.ts";
import { completePlan } from "../../../src/dark-fantasy/rules/moves/complete-plan.ts";
import { plainChallenge } from "../../../src/dark-fantasy/rules/moves/plain-challenge.ts";
import { practice } from "../../../src/dark-fantasy/rules/moves/practice.ts";
import { liftSpirits, tendWounds } from "../../../src/dark-fantasy/rules/moves/recovery.ts";
import { momentsRest, nightsRest } from "../../../src/dark-fantasy/rules/moves/rest.ts";
import { attack, defend } from "../../../src/dark-fantasy/rules/moves/skirmish.ts";
import { train } from "../../../src/dark-fantasy/rules/moves/train.ts";
import { moveGear, pack } from "../../../src/dark-fantasy/rules/packing.ts";

const GEAR = {
  sword: { sort: "weapon" },
  rope: { sort: "gear" },
  hat: { sort: "trinket" },
  ration: { sort: "ration" },
  medal: { sort: "trinket", pocket: true },
  leather: { sort: "suit" },
  chainmail: { sort: "suit", size: 2 },
  shield: { sort: "shield" },
};
export const GEAR_NAMES = Object.keys(GEAR);

const PLANNERS = {
  challenge: plainChallenge,
  attack,
  defend,
  castSpell,
  tendWounds,
  liftSpirits,
  momentsRest,
  nightsRest,
  practice,
  train,
};

const TALENTS = parse(readFileSync("packs/dark-fantasy-talents.yml", "utf8")).entries;

/** Stands in for Foundry alone: it stores an adventurer's data and Items, and the real rules and ledger do the rest. */
export class Hero {
  stats = { might: 0, agility: 0, intellect: 0, spirit: 0 };
  items = [];
  data = {
    receipts: {},
    counters: {},
    foldedUntil: 0,
    compactions: {},
    harm: {},
    psyche: {},
    dropped: {},
    marks: {},
    gifts: {},
  };
  cards = 0;
  made = 0;
  known = {
    effects: [],
    traits: [],
    skills: [],
    spells: [],
    concepts: [],
    options: { traumaTest: "total", nightChallenge: "written" },
  };

  constructor(stats = {}) {
    Object.assign(this.stats, stats);
  }

  get ledger() {
    const { receipts, counters, foldedUntil, compactions, ...records } = this.data;
    return { receipts, counters, foldedUntil, compactions, records };
  }

  get holder() {
    const sourceOf = (gear) => gear && { _id: gear.key, name: gear.name, system: { place: gear } };
    return {
      uuid: "hero",
      scope: "actor",
      count: () => 0,
      item: (id) => sourceOf(this.items.find(({ key }) => key === id)),
    };
  }

  get dropped() {
    return droppedIn(this.ledger);
  }

  get statuses() {
    return Object.values(activeRecords(this.ledger, "marks"));
  }

  get character() {
    return characterFrom({ stats: this.stats, extraSlots: 0, gear: this.items, ledger: this.ledger });
  }

  get state() {
    return actorStateOf(this.character, CONSEQUENCE_TYPES, advance);
  }

  get profile() {
    return { ...this.character, ...this.known };
  }

  /** Each Inventory slot as text, such as "chainmail+fatigue". */
  get slots() {
    return this.character.inventory.slots.map(({ gear, harm }) =>
      [...gear.map(({ name }) => name).toSorted(), ...(harm ? [harm.kind] : [])].join("+"),
    );
  }

  get thoughts() {
    return this.character.psyche.slots.map((entry) => (entry ? entry.name || entry.kind : ""));
  }

  item(name) {
    return this.items.find((item) => item.name === name);
  }

  carry(...names) {
    for (const name of names) {
      const key = `${name}${this.made++}`;
      const gear = { key, name, size: 1, pocket: false, worn: true, slots: [], claim: 0, ...GEAR[name] };
      this.items.push({ ...gear, ...pack(this.character, [gear])[key] });
    }
    return this;
  }

  talent(name) {
    const blank = { stat: "", when: "drawback", harm: "fatigue", amount: 1, label: "", talent: name };
    const { effects } = TALENTS.find((talent) => talent.name === name).system;
    this.known.effects.push(...Object.values(effects).map((effect) => ({ ...blank, ...effect })));
    return this;
  }

  move(key, slot) {
    const places = moveGear(this.character, key, slot);
    for (const item of this.items) Object.assign(item, places?.[item.key]);
    return places !== null;
  }

  drop(key) {
    this.edit({ set: { [`dropped.${key}`]: [key] } });
  }

  edit(...edits) {
    this.data = edited(this.data, edits);
    const { receipts } = this.data;
    const gone = goneItems(receipts);
    const kept = this.items.filter(({ key }) => !gone.has(key));
    const due = dueItems(receipts, "hero").flatMap(({ source }) => source.system.place ?? []);
    this.items = [
      ...kept,
      ...due.filter(({ key }) => !kept.some((item) => item.key === key)).map((gear) => ({ ...gear })),
    ];
  }

  choices(consequence) {
    return this.state.choices(consequence, "trial-0");
  }

  /** Applies a card's consequences for this hero, and returns the keys to undo it with. */
  apply(drafts, pick = suggestion) {
    const time = ++this.cards;
    const own = drafts.filter(({ to }) => !to);
    const pending = own.map((consequence, index) => ({ key: `card${time}-${index}`, consequence }));
    const steps = settle(this.state, pending, pick);
    const upkeep = { keeps: () => false, isStale: () => false };
    this.edit(...recording(this.ledger, steps, { id: `card${time}`, time }, this.holder, upkeep));
    return steps.map(({ key }) => key);
  }

  undo(keys) {
    this.edit(reverse(this.ledger, keys, this.holder));
  }

  suffer(...harms) {
    return this.apply(harms.map((harm) => draft("harm", { harms: [harm] })));
  }

  think(kind, ...names) {
    this.apply(names.map((name) => draft("remember", { thought: { kind, name, source: name }, copies: true })));
    return this;
  }

  plan(move, request = {}) {
    return completePlan(move, PLANNERS[move](this.profile, request), this.profile, request);
  }

  /** Makes a move whose Challenges come out as given, each as [die, d8, d8], and returns its consequences. */
  play(move, request, ...rolls) {
    const plan = this.plan(move, request);
    const results = plan.challenges.flatMap((challenge, index) => {
      const [die, ...opposing] = rolls[index];
      const total = die + challenge.rating + challenge.modifier;
      return challenge.resolve({ die, total, outcome: outcomeOf(total, opposing) });
    });
    const drafts = [...plan.opening, ...results];
    this.apply(drafts);
    return drafts;
  }
}

/** Dice that give each outcome for any Stat up to 3. */
export const SUCCESS = [4, 1, 1];
export const MIXED = [4, 1, 8];
export const FAILURE = [4, 8, 8];

export function refusalOf(task) {
  try {
    task();
  } catch (error) {
    return error.reason.key;
  }
  return "no refusal";
}
