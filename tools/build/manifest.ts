import { type Language, translations } from "../lang/files.ts";
import { BuildError } from "./build-error.ts";
import type { Data } from "./data.ts";
import { parseFile } from "./files.ts";

export const SYSTEM_ID = "dark-fantasy-sorcery";
export const ARCHIVE_NAME = `${SYSTEM_ID}.zip`;

export interface Pack {
  name: string;
  type: string;
  path: string;
  ownership?: Record<string, string>;
}

/** Document name → type → what the server must know about it, such as its HTML fields. */
export type DocumentTypes = Record<string, Record<string, Data>>;

export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  esmodules: string[];
  styles: { src: string }[];
  languages: Language[];
  media: { url: string; thumbnail: string }[];
  grid: { distance: number; units: string };
  packs: Pack[];
  documentTypes: DocumentTypes;
  manifest?: string;
  download?: string;
}

type Template = Record<string, Data & { types: string[] }>;

/** The manifest that ships: system.json, the package's version, the translations, template.json's types and the release's URLs. */
export function buildManifest(releaseUrl?: string): Manifest {
  const { version } = parseFile("package.json", JSON.parse) as { version: string };
  const source = parseFile("system.json", JSON.parse) as Omit<Manifest, "version" | "documentTypes">;
  return {
    ...source,
    version,
    languages: [...source.languages, ...translations()],
    documentTypes: foldTemplate(parseFile("template.json", JSON.parse) as Template),
    ...(releaseUrl ? releaseUrls(releaseUrl) : {}),
  };
}

/** v14 deprecates template.json, so its types travel in the manifest. */
export function foldTemplate(template: Template): DocumentTypes {
  return Object.fromEntries(
    Object.entries(template).map(([documentName, { types, ...details }]) => {
      const stray = Object.keys(details).find((type) => !types.includes(type));
      if (stray)
        throw new BuildError(`template.json: ${documentName}.${stray} is not listed in ${documentName}.types.`);
      return [documentName, Object.fromEntries(types.map((type) => [type, (details[type] ?? {}) as Data]))];
    }),
  );
}

export function releaseUrls(releaseUrl: string): { manifest: string; download: string } {
  const folder = releaseUrl.trim().replace(/\/*$/, "/");
  if (!/^https?:\/\/[^?#\s]+$/.test(folder) || !URL.canParse(folder) || /\.(json|zip)\/$/.test(folder)) {
    throw new BuildError(
      `RELEASE_URL must be the http(s) address of the folder that will hold system.json and ${ARCHIVE_NAME}, ` +
        `not "${releaseUrl}".`,
    );
  }
  return { manifest: `${folder}system.json`, download: folder + ARCHIVE_NAME };
}
