import { createReadStream } from "node:fs";
import type { EventType, Scheme } from "@partyflow-webhooks/core";
import { isToken, parseKeys, sampleTypes, schemeNames } from "@partyflow-webhooks/core/internal";
import getRawBody from "raw-body";
import { Failure } from "./failure.js";
import { conceal } from "./output.js";

export interface CommonOptions {
  secretFile?: string;
  json?: boolean;
}

const MAX_FILE_BYTES = 5 * 2 ** 20;

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "does not exist",
  EISDIR: "is a directory, not a file",
  EACCES: "may not be read",
  "entity.too.large": "is over the limit of 5 MiB",
};

/** Reads a file, or standard input for `-`. `label` is what an error calls it. */
export async function readFile(
  path: string,
  label = path === "-" ? "Standard input" : `The file ${path}`,
): Promise<Buffer> {
  const stream = path === "-" ? process.stdin : createReadStream(path);
  try {
    return await getRawBody(stream, { limit: MAX_FILE_BYTES });
  } catch (error) {
    const { code, type } = error as { code?: string; type?: string };
    throw new Failure(`${label} ${FILE_PROBLEMS[code ?? type ?? ""] ?? `cannot be read (${code})`}.`);
  } finally {
    stream.destroy();
  }
}

/** The secrets, read as a receiver reads them. The first one signs. */
export async function readSecrets({ secretFile }: CommonOptions): Promise<[string, ...string[]]> {
  // The path is not shown: people pass the secret itself there by mistake.
  const source = secretFile === undefined ? "PARTYFLOW_SIGNING_SECRET" : "The file given to --secret-file";
  const text =
    secretFile === undefined
      ? (process.env.PARTYFLOW_SIGNING_SECRET ?? "")
      : new TextDecoder().decode(await readFile(secretFile, source));
  if (/[\0\ufffd]/.test(text)) throw new Failure(`${source} is not UTF-8. Save it as UTF-8, not UTF-16.`);
  // Signing with a weak secret does no harm, even in production.
  const found = parseKeys(text, source, false);
  if (!Array.isArray(found) && isToken(text.trim())) throw new Failure(found.problem);
  // A receiver may hold any other text as bytes, so it can still be signed with, unless it is plainly a mistake.
  if (!Array.isArray(found) && /[\n\r,]|.whsec_|^["']/.test(text.trim())) {
    throw new Failure(
      `${source} must hold the secret alone, or whsec_ secrets that commas separate, with no name, quotes or other lines.`,
    );
  }
  const [first, ...rest] = Array.isArray(found) ? found.map(String) : [text.trim()];
  if (!first) {
    throw new Failure(
      secretFile === undefined
        ? `No secret. Set ${source} or pass --secret-file.`
        : `${source} is empty: it holds no secret.`,
    );
  }
  for (const secret of [first, ...rest]) conceal(secret);
  return [first, ...rest];
}

export function parseUrl(text: string): URL {
  if (!/^\s*https?:\/\//i.test(text)) throw new Failure("The URL needs a scheme: start it with http:// or https://.");
  if (!URL.canParse(text)) throw new Failure("The URL is not valid. Check its host and port.");
  const url = new URL(text);
  if (url.username || url.password) throw new Failure("The URL must not hold a user name or password.");
  return url;
}

export function oneOf<Name extends string>(text: string, names: Name[], what: string): Name {
  const name = names.find((known) => known.toLowerCase() === text.trim().toLowerCase());
  if (!name) throw new Failure(`Unknown ${what} "${text}". Known: ${names.join(", ")}.`);
  return name;
}

export const parseScheme = (text: string): Scheme => oneOf(text, schemeNames, "scheme");
export const parseEventType = (text: string): EventType => oneOf(text, sampleTypes(), "event type");

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new Failure(`The port must be 0 to 65535, not "${text}".`);
  return Number(text);
}
