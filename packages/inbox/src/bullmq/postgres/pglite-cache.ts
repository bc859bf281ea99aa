// PGlite takes seconds to make an empty database, and much less to load one.
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ignoringFailure } from "@partyflow-webhooks/core/internal";
import peers from "../server/peers.cjs";

/** The part of PGlite that is used here. */
export interface PGlite {
  query(text: string, values: unknown[]): Promise<unknown>;
  exec(text: string): Promise<unknown[]>;
  /** It gives a function that stops listening. */
  onNotification(listener: (channel: string, payload: string) => void): () => void;
  dumpDataDir(compression: "gzip"): Promise<Blob>;
  close(): Promise<void>;
}

/** BullMQ expects a `bigint` as text, as pg gives it. */
const OPTIONS = { parsers: { 20: String } };

/** In the nearest node_modules, from the working directory up. */
async function cacheFile(): Promise<string> {
  const { version } = JSON.parse(await readFile(join(dirname(peers.pathOfPGlite()), "../package.json"), "utf8"));
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    const modules = join(folder, "node_modules");
    if (existsSync(modules)) return join(modules, ".cache/partyflow-webhooks", `pglite-${version}.tar.gz`);
    if (folder === dirname(folder)) throw new Error("The project has no node_modules.");
  }
}

/** A cache that is missing, broken or cannot be written costs only time. */
export async function startPGlite(pglite: unknown): Promise<PGlite> {
  const { PGlite } = pglite as { PGlite: { create(options: object): Promise<PGlite> } };
  try {
    // Unpacking it here finds any damage, by its checksum, before PGlite has begun to start.
    return await PGlite.create({ ...OPTIONS, loadDataDir: new Blob([gunzipSync(await readFile(await cacheFile()))]) });
  } catch {
    const db = await PGlite.create(OPTIONS);
    await ignoringFailure(async () => {
      const path = await cacheFile();
      await mkdir(dirname(path), { recursive: true });
      // Another process may be reading the file, or writing it too.
      const draft = `${path}.${crypto.randomUUID()}`;
      await writeFile(draft, new Uint8Array(await (await db.dumpDataDir("gzip")).arrayBuffer()));
      await rename(draft, path);
    });
    return db;
  }
}
