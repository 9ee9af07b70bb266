/* One of Sorcery's cards as this viewer may see it. */
import { consequenceList } from "../../../core/apps/consequence-list.ts";
import { enrich, iconContext } from "../../../core/apps/templates.ts";
import { actorAt, isDeleted } from "../../../core/documents/ledger-actor.ts";
import { mayReadNumbers } from "../../../core/documents/users.ts";
import { signed, translate } from "../../../core/language.ts";
import { clipped } from "../../../core/rules/names.ts";
import { sum } from "../../../core/rules/tally.ts";
import { type Phrase, text, type Text } from "../../../core/rules/text.ts";
import { ActionRoll } from "../../dice/action-roll.ts";
import { canInterrupt, chargeFor, interruptsOf, isReadable, questionOf } from "../../documents/answers.ts";
import { isSorceryActor, mayInspect } from "../../documents/participants.ts";
import { type ActionCard, isActionCard } from "../../models/action-card-model.ts";
import { outcomeOf } from "../../rules/casting.ts";
import { isWeaponUse } from "../../rules/consequences/weapons.ts";
import { type Call, callsOf, type Note, type Participant, type Plan } from "../../rules/plan.ts";
import type { Amendment, Contest, Resolution } from "../../rules/resolution.ts";
import { type Charge, CHARGES, pairName, statusName } from "../../rules/terms.ts";
import { poolLines } from "../pool-context.ts";
import { mapContext } from "./map-buttons.ts";
import { rollsThatCount, toolsOf } from "./tools.ts";

const isMine = ({ actor }: Participant): boolean => actorAt(actor)?.isOwner ?? game.user.isGM;

function rollContext(card: ActionCard, roll: ActionRoll, index: number): object {
  const { roller, system } = card;
  const isLast = index === rollsThatCount(card).length - 1;
  const isOpen = !roller || roller.hasPlayerOwner || mayInspect(roller);
  return {
    caption: index > 0 ? system.plan.spell?.paired?.casting.spell.name : "",
    faces: roll.faces,
    bonus: signed(roll.thrown.bonus),
    total: roll.total,
    // The rolls of a series are all of one pool.
    lines:
      isOpen && (roller || game.user.isGM) && (isLast || !questionOf(card).system.plan.series)
        ? poolLines(roll.pool)
        : [],
  };
}

/** Whether the viewer is on the side of a defender, and not on that of whoever acts. */
function sidesWith(call: Call | undefined, { actor }: Plan): boolean {
  if (!call || !actor) return Boolean(call);
  return !isMine(actor) && (isMine(call) || Boolean(call.played && !actor.played));
}

/** Green is good news for the viewer, so the defender's side sees a hit in red, and another's success in gray. */
function verdictOf(plan: Plan, result: number, call?: Call): object {
  const { blow: attack, actor } = plan;
  const outcome = outcomeOf(result);
  const colors = attack ? (result > 0 ? ["above", "below"] : ["below", "above"]) : [outcome, "neutral"];
  const words = attack
    ? text(`ACTION.Verdict.${result > 0 ? "hit" : actor ? "miss" : "escaped"}`)
    : text(`ACTION.Verdict.${outcome}`);
  return {
    outcome: colors[Number(sidesWith(call, plan))],
    words: translate(words),
    result: result === 0 ? "0" : signed(result),
  };
}

/** The same result, as the defender would put it. */
function defenseVerdictOf(plan: Plan, result: number): object {
  const outcome = plan.blow && result === 0 ? "above" : outcomeOf(-result);
  const margin = result === 0 ? "" : text("ACTION.Held.margin", { margin: Math.abs(result) });
  return { outcome, words: translate(text(`ACTION.Held.${outcome}`)), result: translate(margin) };
}

function contestContext(
  plan: Plan,
  { call, total = 0, tn, times, result, avoided }: Contest,
  verdict = verdictOf,
): { arithmetic: string }[] {
  if (avoided) return [{ arithmetic: translate(text("ACTION.Card.avoided", { name: call?.name ?? "" })) }];
  if (result === null || tn === undefined) return [];
  const against = call ? text("ACTION.Card.defense", { name: call.name, tn }) : text("ACTION.Card.tn", { tn });
  const own = plan.actor ? total : text("ACTION.Card.tn", { tn: total });
  const arithmetic = text(`ACTION.Card.${times > 1 ? "lessTimes" : "less"}`, { total: own, times, against });
  return [{ arithmetic: translate(arithmetic), ...verdict(plan, result, call) }];
}

function pairedContest(plan: Plan, { paired }: Resolution): object[] {
  const who = plan.spell?.paired?.casting.spell.name ?? "";
  return (paired ? contestContext(plan, paired) : []).map((line) => ({
    ...line,
    arithmetic: translate(text("DFS.Card.addressed", { who, what: line.arithmetic })),
  }));
}

function nameOf(plan: Plan, uuid: string): string {
  return [plan.actor, ...callsOf(plan)].find((participant) => participant?.actor === uuid)?.name ?? "";
}

function amendmentWords(plan: Plan, { by, of, from, to }: Amendment): Text {
  return text(`ACTION.Amended.${by.role}`, {
    by: by.name,
    name: nameOf(plan, of),
    from,
    to,
    rolled: by.thrown?.dice ?? 0,
  });
}

function callContext(card: ActionCard, call: Call): object {
  const actor = actorAt(call.actor);
  const { role, cells } = call;
  const name = actor?.isOwner ? actor.tableName : translate(call.name);
  const isGone = isDeleted(call.actor);
  const canAct = role === "defend" && isSorceryActor(actor) && actor.isOwner && !actor.pack;
  const pair = pairName(cells);
  return {
    actor: call.actor,
    role,
    words: translate(text(`ACTION.Call.${isGone ? "gone" : role}`, { name, cells: pair })),
    action: isMine(call) && !isGone ? translate(text(`ACTION.Do.${role}.name`)) : "",
    name,
    canInterrupt: canAct && canInterrupt(card, actor),
    canAvoid: canAct && Boolean(card.system.plan.actor && chargeFor(actor, "avoid", card)),
    canExcuse: role === "join" && card.isOwner,
  };
}

async function noteContext({ text: words, only, summons }: Note): Promise<object> {
  const uuid = summons && /^[\w.-]+$/.test(summons.actor) && game.user.isGM ? summons.actor : undefined;
  return {
    words: translate(words),
    whisper: only ? translate(text("ACTION.Card.whisper", { names: only.map(({ name }) => name) })) : "",
    link: uuid ? await enrich(`@UUID[${uuid}]`) : "",
  };
}

/** What the order of events has done to the card. */
function happenings(card: ActionCard, { throws, awaited, contests, paired }: Resolution): Phrase[] {
  const [contest] = contests;
  const { plan } = card.system;
  const { roller } = card;
  const interrupters = interruptsOf(card).map(({ system, alias }) => system.plan.actor?.name ?? alias);
  const unneeded = plan.stopped ? 0 : (plan.series?.count ?? 0) - contests.length;
  const isDown = awaited.length > 0 && isSorceryActor(roller) && roller.state !== "conscious";
  const members = plan.group ? [plan.actor, ...(plan.calls ?? []).filter(({ role }) => role === "join")] : [];
  const totals = members.flatMap((participant) => {
    const thrown = participant && throws.get(participant.actor);
    return thrown ? text("ACTION.Card.defense", { name: participant.name, tn: thrown.dice + thrown.bonus }) : [];
  });
  return [
    ...(interrupters.length > 0 ? [text("ACTION.Card.interrupted", { names: interrupters })] : []),
    ...(interrupters.length > 0 && isDown
      ? [text("ACTION.Warn.down", { name: plan.actor?.name ?? "", state: statusName(roller.state) })]
      : []),
    ...(interrupters.length > 0 && awaited.length > 0 ? [text("ACTION.Card.mayBeStopped")] : []),
    ...(plan.stopped ? [text("ACTION.Card.stopped")] : []),
    ...(unneeded > 0 ? [text("ACTION.Card.fell", { name: contest?.call?.name ?? "", unneeded })] : []),
    ...[...(plan.calls ?? []), paired?.call].flatMap((call) =>
      call?.helpless ? text("ACTION.Card.helpless", { name: call.name }) : [],
    ),
    ...(totals.length > 0 ? [text("ACTION.Card.members", { totals })] : []),
    ...(plan.group && contest?.total !== undefined ? [text("ACTION.Card.groupTotal", { total: contest.total })] : []),
    ...(plan.group?.initiative === undefined
      ? []
      : [text("ACTION.Card.groupInitiative", { initiative: plan.group.initiative })]),
    ...(plan.stored === undefined ? [] : [text("ACTION.Card.stored", { total: plan.stored })]),
  ];
}

/** A defense that is seen alone, as in a toast, repeats the verdict of the card that it answers. */
function contestsOn(card: ActionCard, own: Resolution): object[] {
  const question = questionOf(card);
  const { plan } = question.system;
  if (question === card)
    return [...own.contests.flatMap((contest) => contestContext(plan, contest)), ...pairedContest(plan, own)];
  if (!isReadable(question)) return [];
  const { contests, paired } = question.system.resolution;
  return [...contests, paired].flatMap((contest) =>
    contest?.call?.actor === card.system.actor ? contestContext(plan, contest, defenseVerdictOf) : [],
  );
}

const mayRead = ({ only }: Note): boolean => !only || game.user.isGM || only.some(isMine);

/** An answer says what it answers, and its own cells if it was free to choose them. */
function subtitleOf({ question, system: { plan, actor }, rolls: [roll] }: ActionCard): Phrase {
  if (plan.subtitle || !isActionCard(question) || plan.reply?.role === "interrupt") return plan.subtitle ?? "";
  if (!isReadable(question)) return "";
  const { title, calls } = question.system.plan;
  const call = calls?.find((one) => one.actor === actor);
  if (!call?.free || !(roll instanceof ActionRoll)) return title;
  return text(`ACTION.Title.${call.role}With`, { cells: pairName(roll.pool.cells), title });
}

function withUsesLeft(subtitle: Phrase, { system, roller, rows }: ActionCard): Phrase {
  const use = system.consequences.find(isWeaponUse);
  if (!use || !roller || !mayReadNumbers(roller)) return subtitle;
  const applied = rows.flatMap(({ state, consequence }) => (state === "waiting" ? [] : [consequence]));
  const left = use.data.had - sum(applied.filter(isWeaponUse).map(({ data }) => data.count));
  return text("SORCERY.Weapon.subtitle", { subtitle, left });
}

/** The card's consequences, without those of the actors whose affairs the viewer may not know. */
function consequencesOf(card: ActionCard, isShown: (actor: Actor.Implementation) => boolean): object {
  const list = consequenceList(card);
  const shown = card.rows.filter(({ actor }) => game.user.isGM || (actor && isShown(actor)));
  return { ...list, rows: list.rows.filter(({ index }) => shown.some((row) => row.index === index)) };
}

export async function cardContext(card: ActionCard, inside: boolean): Promise<object> {
  if (!isReadable(card)) {
    const heading = { icon: iconContext("fa-eye-slash"), title: translate(text("ACTION.Title.secret")) };
    return {
      ...heading,
      ...(await privateContext(card)),
      consequences: consequencesOf(card, ({ isOwner }) => isOwner),
    };
  }
  const { plan, resolution, answers } = card.system;
  const { question } = card;
  const consequences = plan.discreet ? consequencesOf(card, mayInspect) : consequenceList(card);
  const isVoid = Boolean(answers) && !question?.answers.includes(card);
  // The card around a defense says what it was against, and how it went.
  const isBrief = inside && questionOf(card) !== card;
  return {
    isBrief,
    isSeries: Boolean(questionOf(card).system.plan.series),
    hasRows: resolution.contests.length > 1,
    icon: iconContext(plan.icon),
    title: clipped(translate(plan.title)),
    subtitle: translate(withUsesLeft(subtitleOf(card), card)),
    tags: [plan.interrupt && "interrupt", plan.group && "group", plan.extended !== undefined && "extended"].flatMap(
      (tag) => (tag ? translate(text(`ACTION.Tag.${tag}`)) : []),
    ),
    rolls: rollsThatCount(card).map((roll, index) => rollContext(card, roll, index)),
    remarks: [
      ...resolution.amendments.map((amendment) => amendmentWords(plan, amendment)),
      ...happenings(card, resolution),
      ...(plan.remarks ?? []),
      ...(isVoid ? [text("ACTION.Card.void")] : []),
    ]
      .map(translate)
      .filter(Boolean),
    contests: isBrief ? [] : contestsOn(card, resolution),
    calls: resolution.awaited.map((call) => callContext(card, call)),
    notes: await Promise.all(resolution.notes.filter((note) => note.text && mayRead(note)).map(noteContext)),
    onMap: mapContext(card),
    // Undo would refund the charge and leave what it bought. Take back reverses both.
    consequences: { ...consequences, ...(CHARGES.includes(plan.reply?.role as Charge) && { canUndo: false }) },
    tools: toolsOf(card),
  };
}

/** Someone who may not see a roll is still asked to answer it, and told what is whispered to them. */
export async function privateContext(card: ActionCard): Promise<object> {
  const { awaited, notes } = card.system.resolution;
  const whispers = card.blind ? [] : notes.filter(({ only }) => only?.some(isMine));
  const calls = awaited.filter(isMine).map((call) => callContext(card, call));
  return { isAsked: calls.length + whispers.length > 0, calls, notes: await Promise.all(whispers.map(noteContext)) };
}
