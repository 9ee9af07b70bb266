import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { makeHero, openSheet } from "./support/dark-fantasy.ts";
import { makeSorcerer } from "./support/sorcery-builder.ts";

const POLISH = "Łucja Żółć";
const RUSSIAN = "Люция Жёлчь";

/** By the family that styles or the editor ask for, the faces that draw Latin and Cyrillic. */
const FACES = {
  "DFS Text": ["Alegreya Sans", "Alegreya Sans"],
  "DFS Blackletter": ["Grenze Gotisch", "Alegreya Sans"],
  "DFS Sans": ["Source Sans 3", "Source Sans 3"],
  "DFS Quantum": ["Oxanium", "Source Sans 3"],
  "Alegreya Sans": ["Alegreya Sans", "Alegreya Sans"],
  "Grenze Gotisch": ["Grenze Gotisch", "Alegreya Sans"],
  "Source Sans 3": ["Source Sans 3", "Source Sans 3"],
  Oxanium: ["Oxanium", "Source Sans 3"],
};

/** Asks the browser which faces drew an element's text. One that is not ours is marked. */
async function facesOf(page, selector) {
  await page.evaluate("(document.body.offsetWidth, document.fonts.ready).then(() => document.body.offsetWidth)");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeId } = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector });
  const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
  await devtools.detach();
  const nameOf = ({ familyName, isCustomFont }) =>
    isCustomFont ? familyName.replace(/ (ExtraLight|Medium).*/, "") : `the computer's ${familyName}`;
  return [...new Set(fonts.map(nameOf))];
}

async function facesFor(page, font, words) {
  await page.evaluate(
    (sample) => {
      document.querySelector("#sample")?.remove();
      const element = Object.assign(document.createElement("p"), { id: "sample", textContent: sample.words });
      element.style.font = sample.font;
      document.body.append(element);
    },
    { font, words },
  );
  return facesOf(page, "#sample");
}

async function expectEveryFace(page) {
  for (const [family, [latin, cyrillic]] of Object.entries(FACES)) {
    for (const style of ["400", "700", "italic 400"]) {
      const font = `${style} 16px "${family}"`;
      expect(await facesFor(page, font, POLISH), font).toEqual([latin]);
      expect(await facesFor(page, font, RUSSIAN.replace(" ", "")), font).toEqual([cyrillic]);
    }
  }
}

const subsetsFetched = (page) =>
  page.evaluate(() => [
    ...new Set(
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => /-(latin-ext|latin|cyrillic)-\d/.exec(name)?.[1] ?? []),
    ),
  ]);

test.each(CORES)("Polish and Russian are drawn in our faces, which are fetched only for them, on v%i", async (core) => {
  const gm = await (
    await openTable(core)
  ).join("gm", {
    before: (page) => page.addInitScript("performance.setResourceTimingBufferSize(5000)"),
  });
  const offered = await macro(gm, "return CONFIG.fontDefinitions");
  for (const family of Object.keys(FACES).filter((name) => !name.startsWith("DFS")))
    expect(offered[family], family).toEqual({ editor: true, fonts: [] });

  await makeHero(gm);
  await openSheet(gm, "Hero");
  expect(await facesFor(gm, `16px "Oxanium"`, "Lucy")).toEqual(["Oxanium"]);
  expect(await subsetsFetched(gm)).toEqual(["latin"]);

  const post = async (call) => {
    const id = String(await macro(gm, `return (await game.actors.contents.at(-1).${call}).id`));
    const card = `#chat [data-message-id="${id}"]`;
    await gm.locator(card, { hasText: POLISH }).waitFor();
    return [await facesOf(gm, `${card} .dfs-card-head > h4`), await facesOf(gm, `${card} .dfs-card-head > p`)];
  };
  expect(await post(`challenge({ label: "${POLISH}" })`)).toEqual([["Grenze Gotisch"], ["Alegreya Sans"]]);
  expect(await subsetsFetched(gm)).toEqual(["latin", "latin-ext"]);
  await makeSorcerer(gm);
  expect(await post(`takeAutomatic("${POLISH}")`)).toEqual([["Oxanium"], ["Source Sans 3"]]);
  await expectEveryFace(gm);

  const paper = await gm.context().newPage();
  const address = new URL("paper", gm.url()).href;
  const body = `<!doctype html><link rel="stylesheet" href="systems/dark-fantasy-sorcery/print.css">`;
  await paper.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
  await paper.goto(address);
  await expectEveryFace(paper);
  await paper.close();
});
