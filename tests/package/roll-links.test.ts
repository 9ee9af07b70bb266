import { expect, test } from "vitest";
import { linkPattern, parseCommand } from "../../src/core/rules/link.ts";
import { CLOCK_LINK, readClockLink } from "../../src/gm-tools/rules/clocks.ts";
import { LINKS } from "../support/links.ts";
import { strings } from "../../tools/build/data.ts";
import { buildManifest } from "../../tools/build/manifest.ts";
import { loadModels } from "../../tools/build/models.ts";
import { readPacks } from "../../tools/build/packs/read.ts";

await loadModels();
const LINK_PATTERN = linkPattern(LINKS);
const text = strings(readPacks(buildManifest()).map(({ document }) => document)).join("\n");

test("every roll link in the packs parses", () => {
  const commands = [...text.matchAll(LINK_PATTERN)].map(([, command]) => command);
  expect(commands.length).toBeGreaterThan(30);
  for (const command of commands) expect(() => parseCommand(command, LINKS), command).not.toThrow();
});

test("the starters have clocks for their candles, cars and passengers", () => {
  expect([...text.matchAll(CLOCK_LINK)].map(([, source]) => readClockLink(source))).toEqual([
    { name: "Candles burned", size: 7 },
    { name: "Great sins settled", size: 3 },
    { name: "Cars lost", size: 6 },
    { name: "Passengers lost", size: 30 },
    { name: "Jobs done", size: 4 },
  ]);
});

test("none is too misshapen to be found", () => {
  expect(
    text
      .replaceAll(LINK_PATTERN, "")
      .replaceAll(CLOCK_LINK, "")
      .match(/.{0,20}(\[\[|\]\]).{0,20}/g),
  ).toBeNull();
});

test("a label can stand alone as a card's title, which players read", () => {
  const labels = [...text.matchAll(LINK_PATTERN)].flatMap(([, , label]) => label ?? []);
  expect(labels.length).toBeGreaterThan(20);
  expect(labels.filter((label) => /^[a-z]|\b(it|him|his|her|them|their|TN|Challenge)\b/.test(label))).toEqual([]);
});
