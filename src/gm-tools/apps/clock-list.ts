/* The list of clocks and its buttons, which the clock panel and the party window both have. */
import { ask, confirm } from "../../core/apps/dialogs.ts";
import { clickActions, reporting } from "../../core/reporting.ts";
import { text } from "../../core/rules/text.ts";
import { clocks } from "../documents/clocks.ts";
import { type Clock, type ClockChanges, requireClock, SIZE_LIMITS, USUAL_SIZE } from "../rules/clocks.ts";

type Typed = Pick<Clock, "name" | "size">;

/** For `gm-tools/clocks.hbs`. */
export function clocksContext(): object[] {
  return clocks.list().map((clock) => ({
    ...clock,
    ticks: Array.from({ length: clock.size }, (_, index) => index < clock.value),
    isFull: clock.value >= clock.size,
    editable: game.user.isGM,
  }));
}

/** Asks for a name and a size until `save` takes them or the GM gives up. What was typed stays. */
async function promptForClock(purpose: string, start: Typed, save: (typed: Typed) => Promise<Clock>): Promise<void> {
  const typed = await ask<Typed>(text(`TABLE.Clock.${purpose}.title`), text(`TABLE.Clock.${purpose}.save`), [
    { type: "text", name: "name", label: text("TABLE.Clock.name"), value: start.name },
    { type: "number", name: "size", label: text("TABLE.Clock.size"), value: start.size, ...SIZE_LIMITS },
  ]);
  if (!typed) return;
  let saved: Clock | undefined;
  await reporting(async () => (saved = await save(typed)));
  if (!saved) await promptForClock(purpose, typed, save);
}

export const CLOCK_ACTIONS = clickActions({
  newClock: () => promptForClock("create", { name: "", size: USUAL_SIZE }, clocks.create),
  tickClock: (_app, { id = "", ticks }) => clocks.tick(id, Number(ticks)),
  showClock: (_app, { id = "", shown }) => clocks.update(id, { shown: shown === "true" }),

  editClock(_app, { id = "" }) {
    const clock = requireClock(clocks.list(), id);
    // Another GM may change it while the dialog is open, so only what was edited is written.
    const edited = ({ name, size }: Typed): ClockChanges => ({
      ...(name !== clock.name && { name }),
      ...(size !== clock.size && { size }),
    });
    return promptForClock("edit", clock, (typed) => clocks.update(id, edited(typed)));
  },

  async deleteClock(_app, { id = "" }) {
    const { name } = requireClock(clocks.list(), id);
    if (await confirm(text("TABLE.Clock.delete", { name }), text("TABLE.Clock.confirm", { name })))
      await clocks.delete(id);
  },
});
