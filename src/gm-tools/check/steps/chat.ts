import { applyPrivacy } from "../../../core/versions.ts";
import { ChallengeRoll } from "../../../dark-fantasy/dice/challenge-roll.ts";
import { ActionRoll } from "../../../sorcery/dice/action-roll.ts";
import { same, within } from "../assertions.ts";
import type { CheckStep } from "../context.ts";

const TERMS = { stat: "might", rating: 2, modifier: 0, skill: "a" } as const;

function challenge(): Promise<Roll> {
  return ChallengeRoll.forChallenge(TERMS).evaluate({ allowInteractive: false });
}

export const chatSteps: Record<string, CheckStep> = {
  async rolls(check) {
    const action = await new ActionRoll("3d6 + 4").evaluate({ allowInteractive: false });
    const [first, second] = (await check.whisper({ rolls: [await challenge(), action] })).rolls;
    same([first instanceof ChallengeRoll, second instanceof ActionRoll, second?.total], [true, true, action.total]);
    const { challenge: terms, challengeDice, opposingDice, total } = first as ChallengeRoll;
    same([terms, challengeDice.length, opposingDice.length, total], [TERMS, 2, 2, Math.max(...challengeDice) + 2]);
  },

  /** The clients' own times say the opposite, as they might on two computers. */
  async times(check) {
    const earlier = await check.whisper({ timestamp: Date.now() + 1000 });
    await new Promise((resolve) => setTimeout(resolve, 20));
    const later = await check.whisper({ timestamp: Date.now() - 1000 });
    same({ inOrder: earlier.stamp.time < later.stamp.time }, { inOrder: true });
  },

  async modes(check) {
    const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    const readers = { public: [] as string[], gm: gms, blind: gms, self: [game.user.id] };
    for (const mode of ["public", "gm", "blind", "self"] as const) {
      const data: { whisper?: string[]; blind?: boolean } = {};
      applyPrivacy(data, mode);
      same(
        { mode, whisper: (data.whisper ?? []).toSorted(), blind: Boolean(data.blind) },
        { mode, whisper: readers[mode].toSorted(), blind: mode === "blind" },
      );
    }
    const data = { rolls: [await challenge()] } as ChatMessage.CreateData;
    same((await check.whisper(data, applyPrivacy(data, "self"))).whisper, readers.self);
  },

  async whispers(check) {
    const { whisper, blind } = await check.whisper({ rolls: [await challenge()], blind: true });
    same({ whisper, blind }, { whisper: [game.user.id], blind: true });
  },

  /** The hidden copy is never saved. */
  async veils(check) {
    const card = await (await check.actor("adventurer")).challenge({ stat: "might" });
    const data = { ...card.toObject(), whisper: [foundry.utils.randomID()], blind: true };
    const hidden = new ChatMessage.implementation(data as ChatMessage.CreateData);
    const body = within(await hidden.renderHTML(), ".message-content");
    const shown = { visible: hidden.isContentVisible, card: body.querySelector(".dfs-card") !== null };
    same(shown, { visible: false, card: false });
  },
};
