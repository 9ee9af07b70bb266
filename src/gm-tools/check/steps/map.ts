import { tokenPicture } from "../../../core/rules/token-pictures.ts";
import type { Creature } from "../../../sorcery/documents/creature.ts";
import { drawOutline } from "../../../sorcery/apps/radius.ts";
import { push, summon, undoMove } from "../../../sorcery/documents/token-moves.ts";
import { present, same, Skip } from "../assertions.ts";
import type { CheckStep } from "../context.ts";
import { actorOf } from "./tokens.ts";

const CARD = "check";

export const mapSteps: Record<string, CheckStep> = {
  async newToken(check) {
    const hero = await check.actor("adventurer");
    const foe = await check.actor("foe");
    const [own, other] = [await hero.getTokenDocument(), await foe.getTokenDocument()];
    same([own.sight.enabled, own.lockRotation, other.name !== foe.name], [true, true, true]);
    const portrait = present(foe.img, "Actor#img");
    await hero.update({ img: portrait });
    same(hero.prototypeToken.texture.src, tokenPicture(portrait, 1));

    const token = present((await check.tokens(foe))[0], "Token.create");
    await token.update({ texture: { src: other.texture.src }, disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE });
    await token.update({ disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL });
    same(token._source.texture.src, tokenPicture(portrait, 0));
    same((await fetch(tokenPicture(portrait, 0))).ok, true);
  },

  async light(check) {
    const token = present((await check.tokens(await check.actor("creature")))[0], "Token.create");
    await token.update({ light: { dim: 5 } });
    const bearer = actorOf<Creature>(token);
    const lamp = await check.item(bearer, { type: "equipment", system: { light: { kind: "flame", lit: true } } });
    const lit = token._source.light.dim;
    await bearer.deleteEmbeddedDocuments("Item", [lamp.id ?? ""]);
    same([lit, token._source.light.dim], [40, 5]);
  },

  async ruler() {
    const { prototype } = foundry.canvas.placeables.tokens.TokenRuler;
    same(
      ["_getSegmentStyle", "_getGridHighlightStyle"].filter((method) => !(method in prototype)),
      [],
    );
  },

  async moves(check) {
    const base = await check.actor("creature");
    const [first, second] = await check.tokens(base, 2);
    const [caster, token] = [present(first, "Token.create"), present(second, "Token.create")];
    const { grid, tokens } = present(token.parent, "TokenDocument#parent");
    const square = (): number => token._source.x / grid.size;
    await push(token, caster, 10, CARD);
    const pushed = square();
    await undoMove(token, CARD);
    same([pushed, square()], [5, 3]);
    await summon(base.uuid, caster, CARD);
    const summoned = tokens.find((other) => other !== caster && other !== token);
    await undoMove(present(summoned, "Actor#getTokenDocument"), CARD);
    same(tokens.size, 2);
  },

  /** It draws for this user alone, and takes the drawing away at once. */
  async radius() {
    if (!canvas.ready) throw new Skip("CHECK.Why.noCanvas");
    try {
      drawOutline(CARD, [{ x: 0, y: 0 }], 5);
    } finally {
      canvas.interface?.grid.destroyHighlightLayer(CARD);
    }
    for (const token of canvas.tokens?.placeables.slice(0, 1) ?? [])
      same(typeof token.checkCollision(token.center), "boolean");
  },
};
