/* What a click on a foe's threat does, on its sheet or in the encounter panel. */
import { ask, pick } from "../../core/apps/dialogs.ts";
import { candidates, targeted } from "../../core/documents/targets.ts";
import { requireGM } from "../../core/documents/users.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { Adventurer } from "../documents/adventurer.ts";
import { Foe } from "../documents/foe.ts";

const isAdventurer = (actor: unknown): actor is Adventurer => actor instanceof Adventurer;
const isFoe = (actor: unknown): actor is Foe => actor instanceof Foe;

/** The adventurers whom the user has targeted. Without any it asks, and resolves to none if that is dismissed. */
async function chooseVictims(): Promise<Adventurer[]> {
  const aimed = targeted(isAdventurer);
  if (aimed.length > 0) return aimed;
  const choices = candidates(isAdventurer).toSorted(
    (a, b) => Number(b.actor.hasPlayerOwner) - Number(a.actor.hasPlayerOwner),
  );
  if (choices.length === 0) throw new Refusal("DARK.Why.noVictims");
  // A UUID has dots, which a form would read as a path.
  const boxes = choices.map(({ label }, index) => ({ value: String(index), label }));
  const ticked = await ask<Record<string, boolean>>(text("DARK.Threat.whom"), text("DARK.Threat.threaten"), [
    {
      type: "checks",
      name: "victims",
      label: text("DARK.Threat.victims"),
      choices: boxes,
      value: boxes[1] ? [] : ["0"],
    },
  ]);
  const victims = choices.filter((_, index) => ticked?.[`victims=${index}`]).map(({ actor }) => actor);
  if (ticked && victims.length === 0) throw new Refusal("TABLE.Why.nobody");
  return victims;
}

/** A foe in the sidebar stands for its tokens: the only one, the selected one, or the one that the user picks. */
async function chooseAttacker(foe: Foe): Promise<Foe | undefined> {
  const choices = candidates(isFoe, { given: [foe], among: [] });
  const selected = choices.filter(({ actor }) => actor.token?.object?.controlled);
  const [only, other] = selected.length === 1 ? selected : choices;
  if (!other) return only?.actor ?? foe;
  const uuid = await pick({
    title: text("DARK.Threat.which"),
    label: text("DARK.Threat.token"),
    action: text("TABLE.Link.continue"),
    choices,
  });
  return choices.find(({ value }) => value === uuid)?.actor;
}

/** Threatens the user's targets. `threat` is a name or an index. Resolves to the request, unless the user backs out. */
export async function threatenTargets(
  foe: Foe,
  threat?: string | number,
): Promise<ChatMessage.Implementation | undefined> {
  requireGM();
  if (foe.pack) throw new Refusal("DARK.Why.foeInPack", { name: foe.name });
  const attacker = await chooseAttacker(foe);
  const targets = attacker ? await chooseVictims() : [];
  if (!attacker || targets.length === 0) return undefined;
  return attacker.threaten({ targets, threat });
}
