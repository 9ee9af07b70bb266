import { actorAt } from "../../../core/documents/ledger-actor.ts";
import { type Foe, FOE_BAR } from "../../../dark-fantasy/documents/foe.ts";
import type { Creature } from "../../../sorcery/documents/creature.ts";
import { feetBetween } from "../../../sorcery/documents/game-time.ts";
import { present, same } from "../assertions.ts";
import type { CheckStep } from "../context.ts";

export function actorOf<Own>(token: TokenDocument.Implementation | undefined): Own {
  return present(token?.actor, "TokenDocument#actor") as Own;
}

export const tokenSteps: Record<string, CheckStep> = {
  async unlinked(check) {
    const base = await check.actor("creature");
    const own = actorOf<Creature>((await check.tokens(base))[0]);
    const { max } = base.tracks.physical;
    const look = () => ({
      found: actorAt(own.uuid) === own,
      token: own.tracks.physical.value,
      unconscious: own.statuses.has("unconscious"),
      base: base.tracks.physical.value,
    });
    const card = await own.takeDamage(max + 1);
    await card.system.apply();
    same(look(), { found: true, token: -1, unconscious: true, base: max });
    await card.system.undo();
    same(look(), { found: true, token: max, unconscious: false, base: max });
    const bare = own.protection.armor;
    await check.item(own, { type: "equipment", system: { armor: 2 } });
    same([bare, own.protection.armor, base.items.size], [0, 2, 0]);
  },

  async bars(check) {
    const [token] = await check.tokens(await check.actor("foe", { wounds: { max: 5 } }));
    await actorOf<Foe>(token).modifyTokenAttribute(FOE_BAR, -2, true, true);
    const { value, editable } = present(token?.getBarAttribute("bar1", { alternative: FOE_BAR }), FOE_BAR);
    same({ value, editable }, { value: 3, editable: true });
  },

  async distance(check) {
    const [from, to] = await check.tokens(await check.actor("creature"), 2);
    same(feetBetween(actorOf(from), actorOf(to)), 15);
  },

  /** The combat is never saved, so the table's own stays as it is. */
  async initiative(check) {
    const slow = await check.actor("foe");
    const quick = await check.actor("sorcerer", { chart: { physical: 6, athletics: 6, mental: 6 } });
    const combatants = [slow, quick].map(({ id }, index) => ({
      _id: String(index).repeat(16),
      actorId: id,
      initiative: 7,
    }));
    const [first] = new Combat.implementation({ combatants }).turns;
    same({ first: first?.actor === quick }, { first: true });
    const roll = await present(first, "Combat#turns").getInitiativeRoll().evaluate({ allowInteractive: false });
    same(roll.total - (roll.dice[0]?.total ?? 0), quick.initiativeBonus);
  },
};
