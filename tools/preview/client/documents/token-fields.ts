import { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../../common/constants.ts";
import { ObjectField, type Schema, SchemaField } from "../../common/container-fields.ts";
import { type Data, getProperty } from "../../common/objects.ts";
import { BooleanField, NumberField, StringField } from "../../common/scalar-fields.ts";
import { game } from "../game.ts";
import { image, number, optionalText, text } from "./fields.ts";

const share = (initial: number) => number(initial, { min: 0, max: 1 });
const angle = () => number(360, { min: 0, max: 360 });

export interface Light {
  bright: number;
  dim: number;
  color: string | null;
  alpha: number;
}

export function lightField(): SchemaField {
  const validate = (value: unknown) => /^#[\da-f]{6}$/i.test(String(value));
  return new SchemaField({
    bright: number(0, { min: 0 }),
    dim: number(0, { min: 0 }),
    angle: angle(),
    color: new StringField({ required: true, nullable: true, blank: false, initial: null, validate }),
    alpha: share(0.5),
    attenuation: share(0.5),
    luminosity: share(0.5),
    negative: new BooleanField(),
    animation: new SchemaField({
      type: optionalText(),
      speed: number(5, { integer: true, min: 0, max: 10 }),
      intensity: number(5, { integer: true, min: 1, max: 10 }),
      reverse: new BooleanField(),
    }),
  });
}

export function tokenFields(): Schema {
  const display = () => new NumberField({ initial: 0, choices: Object.values(TOKEN_DISPLAY_MODES) });
  const bar = (initial: string | null) =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
  const squares = () => new NumberField({ required: true, nullable: false, positive: true, initial: 1 });
  return {
    name: text(),
    width: squares(),
    height: squares(),
    actorLink: new BooleanField(),
    texture: new SchemaField({ src: image() }),
    disposition: new NumberField({ initial: TOKEN_DISPOSITIONS.HOSTILE, choices: Object.values(TOKEN_DISPOSITIONS) }),
    displayName: display(),
    displayBars: display(),
    bar1: bar(game.system.primaryTokenAttribute ?? null),
    bar2: bar(null),
    lockRotation: new BooleanField(),
    rotation: number(0),
    alpha: share(1),
    sight: new SchemaField({
      enabled: new BooleanField({ initial: (source: Data) => Number(getProperty(source, "sight.range")) > 0 }),
      range: number(0, { nullable: true, min: 0 }),
      angle: angle(),
      visionMode: new StringField({ required: true, blank: false, initial: "basic" }),
    }),
    light: lightField(),
    flags: new ObjectField(),
  };
}

export function prototypeTokenField(): SchemaField {
  return new SchemaField({ ...tokenFields(), appendNumber: new BooleanField() });
}
