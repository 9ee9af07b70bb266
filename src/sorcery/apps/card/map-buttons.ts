/* The GM's buttons for what a card does to the tokens of the viewed scene. */
import { refillCards } from "../../../core/apps/cards.ts";
import { actorAt } from "../../../core/documents/ledger-actor.ts";
import { enqueue } from "../../../core/documents/queue.ts";
import { isOnViewedScene } from "../../../core/documents/tokens.ts";
import { translate } from "../../../core/language.ts";
import { clipped } from "../../../core/rules/names.ts";
import { sum } from "../../../core/rules/tally.ts";
import { Refusal, type Text, text } from "../../../core/rules/text.ts";
import { moveOf, MOVES_FLAG, push, summon, undoMove } from "../../documents/token-moves.ts";
import type { ActionCard } from "../../models/action-card-model.ts";
import type { Participant } from "../../rules/plan.ts";

type Token = TokenDocument.Implementation;

interface MapButton {
  /** The UUID of the actor that it is about. */
  of: string;
  isUndo?: true;
  label: Text;
  run(): Promise<void>;
}

function tokenOf(participant: Participant | undefined): Token | undefined {
  return actorAt(participant?.actor ?? "")?.tokens.find(isOnViewedScene);
}

/** A push leads away from whoever acts, and a rebound away from the target. Without either, the GM selects a token. */
function sourceOf({ system: { plan } }: ActionCard, pushed: Token): Token {
  const parties = plan.actor ? [plan.actor, plan.calls?.[0], plan.subject].map(tokenOf) : [];
  const selected = canvas.tokens?.controlled.map(({ document }) => document) ?? [];
  const other = parties[0] === pushed ? parties.slice(1) : parties.slice(0, 1);
  const source = [...other, ...selected].find((token) => token && token !== pushed);
  if (!source) throw new Refusal("ACTION.Map.noSource", { name: pushed.name });
  return source;
}

/** What has been done comes from the tokens, so it can be undone even after a reroll has changed the card. */
function buttonsOf(card: ActionCard): MapButton[] {
  if (!game.user.isGM || !canvas.scene) return [];
  const { plan, resolution } = card.system;
  const id = card.id ?? "";
  const done = canvas.scene.tokens.contents.flatMap((token): MapButton[] => {
    const move = moveOf(token, id);
    if (!move) return [];
    const label = text(`ACTION.Map.${move.created ? "remove" : "moveBack"}`, { name: clipped(token.name) });
    return [{ of: move.of, isUndo: true, label, run: () => undoMove(token, id) }];
  });
  const due = resolution.notes.flatMap(({ summons, pushes }): MapButton[] => {
    const token = summons ? tokenOf(plan.actor) : pushes && tokenOf(pushes);
    const { actor: of = "", name = "" } = summons ?? pushes ?? {};
    if (!token) return [];
    if (summons) return [{ of, label: text("ACTION.Map.place", { name }), run: () => summon(of, token, id) }];
    const feet = sum(resolution.notes.map((note) => (note.pushes?.actor === of ? note.pushes.feet : 0)));
    const label = text("ACTION.Map.push", { name: clipped(token.name), feet });
    return [{ of, label, run: () => push(token, sourceOf(card, token), feet, id) }];
  });
  return [...done, ...due].filter(({ of }, index, all) => all.findIndex((other) => other.of === of) === index);
}

export function mapContext(card: ActionCard): object[] {
  return buttonsOf(card).map(({ of, isUndo, label }) => ({
    of,
    step: isUndo ? "undo" : "do",
    isUndo,
    label: translate(label),
  }));
}

/** A button whose work has been done meanwhile does nothing. */
export function clickMapButton(card: ActionCard, { of, step }: DOMStringMap): Promise<void> {
  return enqueue("token moves", async () => {
    await buttonsOf(card)
      .find((button) => button.of === of && Boolean(button.isUndo) === (step === "undo"))
      ?.run();
  });
}

export function keepMapButtonsCurrent(): void {
  let timer = 0;
  // Tokens often come many at a time.
  const refill = (): void => {
    clearTimeout(timer);
    if (game.user.isGM) timer = window.setTimeout(() => refillCards());
  };
  for (const hook of ["canvasReady", "createToken"] as const) Hooks.on(hook, refill);
  Hooks.on("updateToken", (_token, changes) => {
    if (foundry.utils.hasProperty(changes, MOVES_FLAG)) refill();
  });
}
