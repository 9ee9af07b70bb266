import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { listFiles, ROOT } from "../../tools/build/files.ts";
import { slugOf } from "../../tools/build/packs/markdown.ts";

const read = (file: string): string => readFileSync(path.resolve(ROOT, file), "utf8");
const filesIn = (folder: string): string[] => listFiles(path.join(ROOT, folder)).map((file) => `${folder}/${file}`);
const found = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, match]) => match);

const FOLDERS = ["src", "tools", "tests", "templates", "styles", "lang", "packs", "docs", "release", ".github", ".ci"];
const FILES = FOLDERS.flatMap(filesIn);
const PAGES = ["README.md", "CREDITS.md", ...FILES.filter((file) => /^docs\/.*\.md$/.test(file))];
const CODE = FILES.filter((file) => /^(src|tools|tests|templates|lang)\/.*\.(ts|hbs|json)$/.test(file));
const NAMES = new Set(CODE.flatMap((file) => read(file).match(/\w+/g) ?? []));

const isPath = (code: string): boolean =>
  /^[\w./-]+$/.test(code) &&
  !code.includes("NAME") &&
  (/\.(ts|hbs|scss|yml|md)$/.test(code) || FOLDERS.some((folder) => code.startsWith(`${folder}/`)));

/** A page may leave off the start of a path, once it has said which folder it is about. */
const exists = (file: string): boolean =>
  existsSync(path.join(ROOT, file)) || FILES.some((other) => other.endsWith(`/${file}`));

describe.each(PAGES)("%s", (page) => {
  const prose = read(page).replaceAll(/```.*?```/gs, "");
  const quoted = found(prose, /`([^`]+)`/g);

  test("links only to files and headings that exist", () => {
    const links = found(prose.replaceAll(/`[^`]+`/g, ""), /\]\(([^)]+)\)/g).filter((href) => !URL.canParse(href));
    const dead = links.filter((href) => {
      const [file, anchor] = href.split("#");
      const target = path.resolve(ROOT, path.dirname(page), file || path.basename(page));
      if (!existsSync(target)) return true;
      return (
        anchor &&
        target.endsWith(".md") &&
        !found(read(target), /^#+ (.*)/gm)
          .map(slugOf)
          .includes(anchor)
      );
    });
    expect(dead).toEqual([]);
  });

  test("mentions only paths, names and commands that exist", () => {
    const { scripts } = JSON.parse(read("package.json"));
    const names = quoted.filter((code) => /^[\w.]+(\(.*\))?$/.test(code) && !isPath(code));
    expect({
      paths: quoted.filter((code) => isPath(code) && !exists(code)),
      names: names.flatMap((code) => code.match(/\w+/g) ?? []).filter((name) => !NAMES.has(name)),
      commands: found(read(page), /npm run ([\w:]+)/g).filter((name) => !(name in scripts)),
    }).toEqual({ paths: [], names: [], commands: [] });
  });
});
