import { text } from "../../core/rules/text.ts";
import { challengeLink } from "../rules/links.ts";
import { plainChallenge } from "../rules/moves/plain-challenge.ts";
import { namedStat } from "../rules/moves/talents.ts";
import { challengeName, type Stat } from "../rules/terms.ts";
import type { Move } from "./shared/move.ts";

const STAT_ICONS: Record<Stat, string> = {
  might: "systems/dark-fantasy-sorcery/icons/biceps.svg",
  agility: "systems/dark-fantasy-sorcery/icons/sprint.svg",
  intellect: "systems/dark-fantasy-sorcery/icons/brain.svg",
  spirit: "systems/dark-fantasy-sorcery/icons/candle-light.svg",
};

export default {
  id: "darkFantasy.challenge",
  game: "darkFantasy",
  name: "DARK.Move.challenge.name",
  rule: "DARK.Move.challenge.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/perspective-dice-six-faces-random.svg",
  options: ["stat"],
  img: ({ stat }) =>
    stat ? STAT_ICONS[namedStat(stat)] : "systems/dark-fantasy-sorcery/icons/perspective-dice-six-faces-random.svg",
  link: challengeLink,
  describe: ({ stat }) => challengeName(stat ? namedStat(stat) : null),
  heading(_actor, preset) {
    const stat = preset.stat ? namedStat(preset.stat) : undefined;
    return stat ? { title: challengeName(stat), rule: text(`DARK.StatRule.${stat}`), icon: stat } : {};
  },
  form: (_form, _actor, { stat }) => ({ stat }),
  prepare: ({ profile }, { stat }) => plainChallenge(profile, { stat }),
} satisfies Move;
