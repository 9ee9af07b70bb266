import { CASTER, TARGET } from "../../support/spell-cases.ts";

/** Opens the part of a sheet's list that has the spells which need a modifier to succeed. */
export const unfoldSpells = (sheet) => sheet.getByText(/^Spells out of reach/).click();

/** The three actors whom `castAll` needs. */
export function makeCast(gm) {
  return gm.evaluate(
    async (charts) => {
      await Actor.create({ name: "caster", type: "sorcerer", system: { chart: charts[0] } });
      await Actor.create({ name: "target", type: "creature", system: { chart: charts[1] } });
      const patient = await Actor.create({ name: "patient", type: "sorcerer" });
      await patient.update({ "system.tracks.physical.value": 10 });
      await patient.toggleStatusEffect("infected");
      await patient.toggleStatusEffect("possessed");
    },
    [CASTER, TARGET],
  );
}

/** Runs in the page: casts, defends, applies and undoes each order, and reports what changed. */
export async function castAll(orders) {
  const actors = Object.fromEntries(game.actors.map((actor) => [actor.name, actor]));
  const signed = (number) => (number < 0 ? `${number}` : `+${number}`);
  // An Undo leaves its receipt behind, so the ledger's own keys are left out.
  const ledger = { receipts: null, counters: null, compactions: null, foldedUntil: null };
  const stored = () =>
    JSON.stringify(
      game.actors.map((actor) => [
        { ...actor.toObject().system, ...ledger },
        actor.items.map(({ id }) => id),
        actor.effects.map(({ id }) => id).toSorted(),
      ]),
    );
  const look = (actor) => ({
    tracks: structuredClone({ ...actor.system.tracks }),
    statuses: [...actor.statuses].filter((id) => !id.startsWith("sorcery-")),
  });
  const describe = ({ modifiers, charges, disposition, held, duration }) =>
    [
      ...modifiers.map(({ scope, amount }) => `${scope} ${signed(amount)}`),
      charges && `${charges.count} ${charges.kind}`,
      disposition,
      held && `holds ${held.casting.spell.name}`,
      duration,
    ]
      .filter(Boolean)
      .join(", ");
  const changesTo = (actor, before) => {
    const { tracks, statuses } = look(actor);
    const moved = Object.entries(tracks).map(([trait, { value, max }]) => [
      trait,
      value - max - (before.tracks[trait].value - before.tracks[trait].max),
    ]);
    const shown = actor.effects.filter((effect) => effect.img && effect.flags["dark-fantasy-sorcery"]?.lasting);
    return [
      ...[...moved, ["max HP", tracks.physical.max - before.tracks.physical.max]].flatMap(([what, by]) =>
        by ? `${what} ${signed(by)}` : [],
      ),
      ...statuses.filter((id) => !before.statuses.includes(id)).map((id) => `+${id}`),
      ...before.statuses.filter((id) => !statuses.includes(id)).map((id) => `-${id}`),
      ...shown.map((effect) => describe(actor.lasting[effect.flags["dark-fantasy-sorcery"].lasting])),
      ...actor.items.map(({ system }) => `item ${system.size}`),
    ].map((change) => `${actor.name}: ${change}`);
  };

  const reports = [];
  for (const { name, aimed, paired, gmChooses, interrupts, stated, ...options } of orders) {
    // A second spell rolls two sixes, and so succeeds whatever the first does.
    let thrown = 0;
    CONFIG.Dice.randomUniform = () => (paired && thrown++ >= 2 ? 0.01 : 0.6);
    if (interrupts) await actors.target.rollAction({ cells: ["physical", "athletics"], tn: 9 });
    const [source, before] = [stored(), game.actors.map(look)];
    const card = await actors.caster.cast(name, {
      ...options,
      target: actors[aimed],
      host: actors.patient,
      paired: paired && { spell: paired },
    });
    if (card.system.result === null) await card.system.defend();
    await card.system.apply();
    for (const { index, state } of card.rows) {
      if (gmChooses && state === "waiting") await card.system.choose(index, "apply");
    }
    const words = stated.length > 0 ? (await card.renderHTML()).textContent : "";
    const [{ tn, times }] = card.system.resolution.contests;
    const changes = game.actors.contents.flatMap((actor, index) => changesTo(actor, before[index])).toSorted();
    await card.system.undo();
    reports.push({
      cells: card.rolls[0].pool.cells,
      tn: tn * times,
      result: card.system.result,
      changes,
      stated: stated.filter((figure) => words.includes(figure)),
      undone: stored() === source,
    });
    if (game.messages.size > 5) await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  }
  return reports;
}
