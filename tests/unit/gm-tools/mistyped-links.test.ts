import { expect, test } from "vitest";
import { linkPattern, parseCommand } from "../../../src/core/rules/link.ts";
import { attempt } from "../../../src/core/rules/text.ts";
import { sorceryLink } from "../../../src/sorcery/rules/links.ts";
import { LINKS } from "../../support/links.ts";

const links = [
  ...LINKS.slice(0, -1),
  sorceryLink(() => ["roll", "attack", "rest"].map((id) => ({ id: `sorcery.${id}` }))),
];

function read(written) {
  const [[, source]] = [...written.matchAll(linkPattern(links))];
  return attempt(() => parseCommand(source, links));
}

test.each([
  ["[[/challange might]]", "/challenge might"],
  ["[[/hazzard fire tn=16]]", "/hazard fire tn=16"],
  ["[[/damge 10]]", "/damage 10"],
  ["[[/aciton physical athletics]]", "/action physical athletics"],
])("%s asks whether %s was meant", (written, one) => {
  expect(read(written).reason).toMatchObject({ key: "TABLE.Link.meant", data: { one } });
});

test.each([
  ["[[challenge might]]", "darkFantasy.challenge", { stat: "might" }],
  ["[[/defend]]", "darkFantasy.defend", {}],
  ["[[/defend might]]", "darkFantasy.defend", { stat: "might" }],
  ["[[/Night's Rest]]", "darkFantasy.nightsRest", {}],
  ["[[/rest]]", "sorcery.rest", {}],
])("%s works", (written, action, options) => {
  expect(read(written)).toEqual({ action, options });
});

test("a name that both games have offers both", () => {
  expect(read("[[/attack]]").reason.data).toEqual({ one: "/move attack", other: "/sorcery attack" });
});

test("Foundry's own inline rolls are left alone", () => {
  const rolls = ["/r 1d6", "/roll 2d6", "/gmr 1d8", "/gmroll 1d8", "/br 1d4", "/sr 1d4", "/pr 1d4", "2d6 + 1", "rest"];
  expect(rolls.filter((roll) => linkPattern(links).test(`[[${roll}]]`))).toEqual([]);
});
