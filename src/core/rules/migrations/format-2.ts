/*
 * Format 1 kept each counted number as a base and a delta for each receipt, and left used Items on the actor. Format 2
 * stores the number that is shown, and moves the deltas and those Items into the receipts. Running this twice changes
 * nothing more, because a token that is made with data of its own has no format, and is taken for an old one.
 */

import { type Counted, countOf, setCounter, startCounter, WORLD_SCOPE } from "../counter.ts";
import { type Data, type Edit, edited, valueAt } from "../edit.ts";
import { itemRef, type Receipt, type Receipts } from "../ledger.ts";
import type { Migration, Stored } from "../stored.ts";
import { sum } from "../tally.ts";
import { text } from "../text.ts";
import { upgradeItem } from "./old-items.ts";

interface OldNumber {
  name: string;
  /** Where its deltas are, and where its base is. */
  holder: string;
  base: string;
  /** A track's numbers were negative. */
  sign: 1 | -1;
}

function oldNumbers(system: Data): OldNumber[] {
  const namesIn = (field: string): string[] => Object.keys(system[field] ?? {});
  const counting = (name: string, holder: string): OldNumber => ({ name, holder, base: `${holder}.value`, sign: 1 });
  return [
    ...namesIn("tracks").map((name): OldNumber => ({
      name,
      holder: `tracks.${name}`,
      base: `tracks.${name}.base`,
      sign: -1,
    })),
    ...namesIn("locations").map((name) => counting(name, `locations.${name}`)),
    ...(system.wounds ? [counting("wounds", "wounds")] : []),
    ...("xp" in system || system.awarded ? [{ name: "xp", holder: "awarded", base: "xp", sign: 1 } as const] : []),
  ];
}

function upgradeReceipts({ system, token, items = [] }: Stored): Receipts {
  const receipts = (system.receipts ?? {}) as Record<string, Partial<Receipt>>;
  let order = Object.keys(token?.inherited.receipts ?? {}).length;
  for (const receipt of Object.values(receipts).filter((one) => !one.order)) {
    const { setAside = [], wrote = [], note } = receipt;
    const showsProtection = JSON.stringify(note ?? "").includes("ACTION.Done.protected");
    Object.assign(receipt, {
      answers: "",
      order: ++order,
      undone: false,
      publicNote: showsProtection ? text("ACTION.Done.taken") : null,
      wrote: wrote.filter((collection) => !collection.endsWith(".deltas")),
      deltas: [],
      added: [],
      removed: items.filter(({ _id }) => setAside.includes(itemRef(_id))),
    });
  }
  return receipts as Receipts;
}

/** The edits that make one number a counter. It also adds that number's deltas to the receipts. */
function upgradeNumber({ system, token }: Stored, receipts: Receipts, { name, holder, base, sign }: OldNumber): Edit[] {
  const read = (path: string): unknown => valueAt(system, path) ?? valueAt(token?.inherited, path);
  const number = (path: string): number => Number(read(path) ?? 0);
  const deltasIn = (data: unknown): [string, number][] =>
    Object.entries((valueAt(data, `${holder}.deltas`) ?? {}) as Record<string, number>).filter(([key]) =>
      valueAt(data, `receipts.${key}`),
    );

  const own = deltasIn(system);
  const lost = sign < 0 && read(`${holder}.value`) != null ? number(`${holder}.max`) - number(`${holder}.value`) : 0;
  const byHand = name === "xp" ? number("awarded.value") : lost;
  const start = byHand + sign * (number(base) + sum(deltasIn(token?.inherited).map(([, delta]) => delta)));
  const count = Math.max(0, start + sign * sum(own.map(([, delta]) => delta)));

  const cleared = (name === "xp" ? [holder] : [`${holder}.deltas`, ...(sign < 0 ? [base] : [])])
    .filter((path) => valueAt(system, path) !== undefined)
    .map((path) => ({ set: { [path]: null } }));
  const hasOwnValue = [base, `${holder}.value`].some((path) => valueAt(system, path) != null);
  if (own.length === 0 && !(token ? hasOwnValue : count !== (sign < 0 ? 0 : number(base)))) return cleared;

  const scope = token?.id ?? WORLD_SCOPE;
  for (const [key, delta] of own) receipts[key]?.deltas.push({ counter: name, scope, amount: 0 + sign * delta });
  const started = startCounter(name, scope, Math.max(0, start));
  // Format 1 stopped at zero only at the end, so the replayed count can differ.
  const counted = edited<Counted>({ counters: {}, receipts }, [started]);
  const last = Math.max(0, ...Object.values(receipts).map(({ order }) => order));
  const corrected = countOf(counted, name) === count ? [] : [setCounter(counted, name, count, last)];
  return [...cleared, started, ...corrected, ...(sign > 0 ? [{ set: { [base]: count } }] : [])];
}

export const toFormat2: Migration = (stored) => {
  const { documentName, system } = stored;
  if (documentName !== "Actor") return upgradeItem(stored);
  const receipts = upgradeReceipts(stored);
  const due = oldNumbers(system).filter(({ name }) => !valueAt(system, `counters.${name}`));
  Object.assign(
    system,
    edited(
      system,
      due.flatMap((number) => upgradeNumber(stored, receipts, number)),
    ),
  );
};
