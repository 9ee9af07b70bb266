import { ask } from "../../core/apps/dialogs.ts";
import { offerItems } from "../../core/apps/item-picker.ts";
import { SystemActorSheet } from "../../core/apps/system-actor-sheet.ts";
import { amountField, goodsContext, numberField, stockWith } from "../../core/apps/trading.ts";
import { isLedgerActor, type LedgerActor } from "../../core/documents/ledger-actor.ts";
import { type Candidate, candidates, selectedActors } from "../../core/documents/targets.ts";
import { moneyText, translate } from "../../core/language.ts";
import { clickActions, reporting } from "../../core/reporting.ts";
import { MONEY_LIMITS, QUANTITY_LIMITS } from "../../core/rules/holdings.ts";
import { offerFor } from "../../core/rules/prices.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { templatePath } from "../../core/system.ts";
import { Container } from "../documents/container.ts";
import { gameInfo, GAMES, isPlayed } from "../games.ts";
import { RATE_LIMITS } from "../models/container-model.ts";

const isCustomer = (actor: unknown): actor is LedgerActor =>
  isLedgerActor(actor) && !(actor instanceof Container) && actor.isOwner;

/** A GM stocks a container here. A player only takes from it and puts into it, on behalf of one of their characters. */
export class ContainerSheet extends SystemActorSheet<Container> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dfs-container"],
    position: { width: 560, height: "auto" },
    actions: clickActions<ContainerSheet>({
      take: (sheet, { item = "", all }) => sheet.take(item, all !== undefined),
      put: (sheet) => sheet.put(),
      takeMoney: (sheet) => sheet.moveMoney(sheet.actor, sheet.customer, "takeMoney"),
      putMoney: (sheet) => sheet.moveMoney(sheet.customer, sheet.actor, "putMoney"),
      addItem: (sheet) => sheet.addItem(),
    }),
  };

  static PARTS = { sheet: { template: templatePath("gm-tools/container"), scrollable: [".dfs-page"] } };

  /** The UUID of the character that the user has picked. */
  private picked = "";

  override get isEditable(): boolean {
    return super.isEditable && game.user.isGM;
  }

  /** The selected token comes first, then the user's character, and the dead and the unconscious last. */
  private get customers(): Candidate<LedgerActor>[] {
    const { gameId } = this.actor;
    const heroes = game.actors.filter(({ type }) => GAMES.some(({ hero }) => hero === type));
    const selected = selectedActors();
    const among = [...selected, game.user.character, ...heroes, ...game.actors.filter((one) => one.hasPlayerOwner)];
    const rank = ({ actor }: Candidate<LedgerActor>): number =>
      Number(actor.gameId !== gameId) +
      2 * Number(actor.dueStatuses.some((id) => id === "dead" || id === "unconscious"));
    return candidates(isCustomer, { among }).toSorted((a, b) => rank(a) - rank(b));
  }

  private get customer(): LedgerActor {
    const { customers } = this;
    const found = customers.find(({ value }) => value === this.picked) ?? customers[0];
    if (!found) throw new Refusal("DFS.Trade.Why.noCharacter");
    return found.actor;
  }

  protected override details(): object {
    const { actor, customers } = this;
    const { gameId, system, isReachable } = actor;
    const customer = customers.length > 0 && !actor.pack ? this.customer : undefined;
    // What the sheet shows is what a click acts on, even if another token is selected meanwhile.
    this.picked = customer?.uuid ?? "";
    const inMoney = (amount: number): string => translate(moneyText(amount, customer?.gameId ?? gameId));
    return {
      slug: gameInfo(gameId).slug,
      isReachable,
      ...(isReachable && {
        system,
        limits: { price: MONEY_LIMITS, quantity: QUANTITY_LIMITS, rate: RATE_LIMITS },
        games: GAMES.every(isPlayed) && Object.fromEntries(GAMES.map(({ id }) => [id, `TABLE.Game.${id}`])),
        customers: customers.map(({ value, label }) => ({
          value,
          label: translate(label),
          isPicked: value === this.picked,
        })),
        wallet: customer && inMoney(customer.money),
        mayPut: customer && (!system.shop || system.buyBack > 0),
        mayDraw: !system.shop || game.user.isGM,
        goods: goodsContext(actor).map((row) => ({
          ...row,
          cost: inMoney(row.price),
          mayTake: customer && row.isGoods,
          mayTakeAll: row.quantity > 1 && !system.shop && customer?.type !== "adventurer",
        })),
      }),
    };
  }

  protected override _canDragStart(): boolean {
    return this.actor.isReachable;
  }

  protected override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    await reporting(() => stockWith(this.actor, item));
    return null;
  }

  /** These boxes have no names, because they are not the container's own data. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      const { dataset, value } = target as HTMLInputElement;
      const item = this.actor.items.get(dataset.item ?? "");
      if (item && dataset.field)
        void reporting(() => item.update({ system: { [String(dataset.field)]: Number(value) } }));
      if (dataset.focus !== "customer") return;
      this.picked = value;
      void this.render();
    });
  }

  private async take(id: string, isAll: boolean): Promise<void> {
    const item = this.actor.items.get(id);
    if (!item) throw new Refusal("DFS.Trade.Why.taken");
    await this.actor.take(item, this.customer, isAll || !item.goods?.quantity ? {} : { quantity: 1 });
  }

  private async put(): Promise<void> {
    const { actor, customer } = this;
    const { shop, buyBack } = actor.system;
    const items = customer.possessions.filter(({ goods }) => goods?.quantity);
    const choices = items.map(({ id, name, goods }) => {
      const price = moneyText(offerFor(goods?.price ?? 0, buyBack), customer.gameId);
      return { value: id ?? "", label: shop ? text("DFS.Trade.offer", { name, price }) : name };
    });
    const [first] = choices;
    if (!first) throw new Refusal("DFS.Trade.Why.noLoot", { name: customer.knownName });
    const most = Math.max(...items.map(({ goods }) => goods?.quantity ?? 1));
    const verb = shop ? "sell" : "put";
    const answer = await ask<{ choice: string; quantity?: number }>(actor.name, text(`DFS.Trade.${verb}`), [
      { type: "select", name: "choice", label: text("DFS.Sheet.item"), value: first.value, choices },
      ...(most > 1 ? [numberField("quantity", 1, most)] : []),
    ]);
    const item = items.find(({ id }) => id === answer?.choice);
    if (item) await customer.give(item, actor, answer?.quantity === undefined ? {} : { quantity: answer.quantity });
  }

  private async moveMoney(from: LedgerActor, to: LedgerActor, verb: "takeMoney" | "putMoney"): Promise<void> {
    const field = amountField(from, from === this.actor ? from.money : null);
    const answer = await ask<{ amount: number }>(this.actor.name, text(`DFS.Trade.${verb}`), [field]);
    if (answer) await from.pay(answer.amount, to);
  }

  private async addItem(): Promise<void> {
    const { actor } = this;
    const games = GAMES.filter((one) => (actor.system.game ? one.id === actor.system.game : isPlayed(one)));
    const item = await offerItems(
      actor,
      games.flatMap(({ goods }) => goods),
      text("DFS.Trade.add"),
    );
    if (item) await stockWith(actor, item);
  }
}

/** The sheet also shows its customer's money. */
export function keepContainersCurrent(): void {
  const redraw = (actor: unknown): void => {
    for (const app of foundry.applications.instances.values())
      if (app instanceof ContainerSheet && app.actor !== actor && app.actor.isReachable && isCustomer(actor))
        void app.render();
  };
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) Hooks.on(hook, redraw);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, ({ actor }: Item.Implementation) => redraw(actor));
}
