import { type AddressedConsequence, cardFields, CardModel } from "../../core/models/card-model.ts";
import { dataField } from "../../core/models/fields.ts";
import { unusedOf } from "../rules/consequences/weapons.ts";
import { type Call, callsOf, isPlan, type Plan } from "../rules/plan.ts";
import type { Circumstances } from "../rules/pool.ts";
import { type Answer, answerKey, type Resolution, resolve, type RollTotal } from "../rules/resolution.ts";

export type ActionCard = ChatMessage.OfType<"action">;

export interface AnswerOptions extends Circumstances {
  /** Whom to answer for. Without it, everyone who is awaited and whom the user owns. */
  actor?: Actor.Implementation | undefined;
  /** Two cells, where no rule names them. */
  cells?: string[] | undefined;
}

function schema() {
  return { ...cardFields(), plan: dataField<Plan>() };
}

/** Every card of Sorcery. `rules/plan.ts` explains its life cycle. */
export class ActionCardModel extends CardModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override get gameId(): string {
    return "sorcery";
  }

  override get isValid(): boolean {
    return isPlan(this.plan) && this.resolveWith([]) !== undefined;
  }

  /** A series is a whole turn, so undoing it is taking the turn back. */
  override get undoesWhole(): boolean {
    return Boolean(this.plan.series);
  }

  get resolution(): Resolution {
    return this.resolveWith(this.parent.answers) ?? resolve({ title: "", icon: "" }, [], []);
  }

  /** Whether an answer counts, and changes what this card does. */
  turnsOn(answer: ChatMessage.Implementation): boolean {
    const without = this.resolveWith(this.parent.answers.filter((other) => other !== answer));
    return JSON.stringify(without?.drafts) !== JSON.stringify(this.resolution.drafts);
  }

  /** The total less the TN. It is null while an answer is awaited, and when nothing was rolled. */
  get result(): number | null {
    return this.resolution.contests[0]?.result ?? null;
  }

  override get listed(): AddressedConsequence[] {
    const { drafts, contests } = this.resolution;
    return [...this.consequences, ...drafts, ...unusedOf(this.consequences, contests.length)];
  }

  override get involved(): string[] {
    if (!isPlan(this.plan)) return super.involved;
    const { actor, subject, reply } = this.plan;
    return [
      ...super.involved,
      ...[actor, subject, ...callsOf(this.plan)].flatMap((participant) => participant?.actor ?? []),
      ...(reply?.of ? [reply.of] : []),
    ];
  }

  /** An interrupt or an Exchange is an action of its own, which counts however many there are. */
  override accepts(answer: ChatMessage.Implementation): boolean {
    const keyOf = (card: ChatMessage.Implementation): string | undefined => {
      const reply = isActionCard(card) ? card.system.plan.reply : undefined;
      return reply && !["interrupt", "exchange"].includes(reply.role)
        ? answerKey({ ...reply, actor: card.card?.actor ?? "" })
        : undefined;
    };
    const key = keyOf(answer);
    return !key || (this.parent.answers.find((other) => keyOf(other) === key) ?? answer) === answer;
  }

  /** Rolls the defense. */
  defend(options: AnswerOptions = {}): Promise<ActionCard> {
    return this.answerAs("defend", options);
  }

  /** Rolls for a member of a group action. */
  join(options: AnswerOptions = {}): Promise<ActionCard> {
    return this.answerAs("join", options);
  }

  private async answerAs(role: Call["role"], options: AnswerOptions): Promise<ActionCard> {
    await CONFIG.DFS.games[this.gameId]?.answer?.(this.parent, role, options);
    return this.parent as ActionCard;
  }

  /** A plan that was made by hand may be beyond the rules. */
  private resolveWith(answers: ChatMessage.Implementation[]): Resolution | undefined {
    if (!isPlan(this.plan)) return undefined;
    const given = answers.flatMap(({ system }) => (system instanceof ActionCardModel ? system.asAnswer : []));
    try {
      return resolve(this.plan, this.throws, given);
    } catch {
      return undefined;
    }
  }

  private get throws(): RollTotal[] {
    return this.parent.rolls.flatMap((roll) => (roll as { thrown?: RollTotal }).thrown ?? []);
  }

  private get asAnswer(): Answer[] {
    const { reply, actor } = this.plan;
    if (!reply) return [];
    const own = { ...reply, actor: this.actor, name: actor?.name ?? "" };
    if (reply.role !== "exchange") return [{ ...own, thrown: this.throws[0], further: this.throws.slice(1) }];
    const { throws, exchange } = this.resolution;
    return [{ ...own, thrown: throws.get(this.actor), exchange }];
  }
}

export function isActionCard(message: unknown): message is ActionCard {
  const system: unknown = message instanceof ChatMessage && message.system;
  return system instanceof ActionCardModel;
}
