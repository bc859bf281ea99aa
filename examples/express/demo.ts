// What `npm start` runs: the Express example, and three requests to it.
import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { type SignedRequest, signedRequest } from "@partyflow-webhooks/core/testing";

const SECRET_FILE = ".cache/demo-secret";

const given = process.env.PARTYFLOW_SIGNING_SECRET?.split(",").find((secret) => secret.trim());
const secret = given ?? `whsec_${randomBytes(24).toString("base64url")}`;
if (!given) process.env.PARTYFLOW_SIGNING_SECRET = secret;

const { url } = await import("./server.js");
if (!given) {
  mkdirSync(".cache", { recursive: true });
  writeFileSync(SECRET_FILE, secret, { mode: 0o600 });
  console.log(`PARTYFLOW_SIGNING_SECRET is not set, so a random one is in ${SECRET_FILE}.`);
}

const message = (text: string): object => ({
  event_id: crypto.randomUUID(),
  event_type: "MESSAGE_CREATED",
  data: { text },
});

async function show(title: string, request: SignedRequest): Promise<void> {
  console.log(`\n${title}`);
  const response = await fetch(url, request);
  console.log(`Answered ${response.status} ${await response.text()}`);
}

const genuine = await signedRequest(message("Hello from the demo"), { secret });
await show("1. A genuine delivery: the handler runs.", genuine);
await show("2. The same one again: a duplicate, so it does not.", genuine);
// With PartyFlow's own User-Agent the refusal would be a 503, so that a rotated secret loses no event.
const forged = await signedRequest(message("Forged"), { secret: "a guess" });
forged.headers["user-agent"] = "stranger";
await show("3. A stranger's forgery: refused.", forged);

const { headers, body } = await signedRequest(message("Hello from curl"), { secret });
const signing = Object.entries(headers).filter(([name]) => /timestamp|signature|delivery/.test(name));
const options = given ? "" : ` \\\n    --secret-file ${SECRET_FILE}`;
console.log(`
Next, in another terminal in this folder, send your own or audit the receiver:

  npm run -s cli -- send ${url} --text Hi${options}
  npm run -s cli -- check ${url}${options}

Or send this signed delivery, then send it again:

curl ${url} \\
${signing.map(([name, value]) => `  -H '${name}: ${value}' \\`).join("\n")}
  --data-binary '${body}'

Still serving. Ctrl+C stops.`);
