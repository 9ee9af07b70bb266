import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { type Child, h, iconButton } from "../dom.ts";
import { game, session } from "../game.ts";
import { t } from "../i18n.ts";
import { entryRow, list } from "./entries.ts";
import { Panel } from "./panel.ts";

function begin(): Promise<unknown> {
  const scene = session.viewed;
  const combatants = scene?.tokens.map(({ id, actorId, hidden }) => ({
    tokenId: id,
    actorId,
    hidden,
    sceneId: scene.id,
  }));
  return game.combats.documentClass.create({ active: true, combatants });
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, actor, initiative, isDefeated, isOwner } = combatant;
  const element = entryRow(
    { name, img: actor?.img },
    () => actor?.sheet?.render({ force: true }),
    null,
    isDefeated && h("span", { class: "hint defeated" }, t("Defeated")),
    initiative === null
      ? isOwner && iconButton("dice", t("RollInitiative", { name }), () => combat.rollInitiative([id]))
      : h("span", { class: "token-initiative" }, String(initiative)),
  );
  element.classList.add("combatant");
  element.dataset.combatantId = id;
  if (combat.combatant === combatant) element.ariaCurrent = "true";
  return element;
}

const actions = (...buttons: [shown: unknown, key: string, click: () => unknown][]): HTMLElement =>
  h(
    "div",
    { class: "header-actions flexrow" },
    ...buttons.filter(([shown]) => shown).map(([, key, click]) => h("button", { type: "button", click }, t(key))),
  );

export class CombatTracker extends Panel {
  constructor(id: string) {
    super(id, ["Combat", "Scene", "Actor"]);
  }

  protected draw(): Child[] {
    const { combat } = game;
    const { isGM } = game.user;
    if (!combat) return [actions([isGM, "BeginCombat", begin]), h("p", { class: "hint" }, t("NoCombat"))];
    const { started, round, turns, combatant } = combat;
    return [
      h("h2", { "data-combat-id": combat.id }, started ? t("Round", { round }) : t("NotStarted")),
      list(turns.filter(({ visible }) => visible).map((each) => row(combat, each))),
      actions(
        [isGM, "RollAll", () => combat.rollAll()],
        [isGM && !started, "StartCombat", () => combat.startCombat()],
        [started && (isGM || combatant?.isOwner), "NextTurn", () => combat.nextTurn()],
        [isGM && started, "NextRound", () => combat.nextRound()],
        [isGM, "EndCombat", () => combat.delete()],
      ),
    ];
  }
}
