import { setTimeout as sleep } from "node:timers/promises";
import type { ErrorCode } from "@partyflow-webhooks/core";
import { isRetried, isSuccess, schemes, TimeoutError, tryJson } from "@partyflow-webhooks/core/internal";
import type { SignedRequest } from "@partyflow-webhooks/core/testing";
import { Failure } from "./failure.js";
import { type CommonOptions, parseScheme, parseUrl, readSecrets } from "./input.js";
import { deliverOnce, explain, type Result } from "./network.js";
import { printDetail, printJson, printMarked, printNotice, printText } from "./output.js";
import { type Advice, createProbes, FIX_BY_CODE, IN_TIME, NO_REDIRECT, type Probe, rotationNote } from "./probes.js";

interface ProbeResult extends Advice {
  result: "pass" | "fail" | "skip";
  saw: string;
}

/** No request starts later than this, so with its 5 s timeout the audit ends within 30 s. */
const BUDGET_MS = 24_000;
const MARKS = { pass: "ok", fail: "FAIL", skip: "skip" } as const;
const UNSEEN =
  "Not visible from outside: whether a handler ran twice, ran for a refused request or runs again after a failure, and whether signatures are compared in constant time.";

function codeOf({ text = "" }: Result): ErrorCode | undefined {
  const { error } = Object(tryJson(text));
  return (Object.keys(FIX_BY_CODE) as ErrorCode[]).find((code) => code === error);
}

/** What two responses of one kind have in common. Ids and numbers in the body may differ. */
const kindOf = ({ status, text = "" }: Result): string => `${status} ${text.replace(/[\da-f-]{8,}|\d+/gi, "")}`;

export async function check(target: string, options: CommonOptions & { scheme?: string }): Promise<void> {
  const url = parseUrl(target);
  const scheme = parseScheme(options.scheme ?? "outgoing");
  const probes = await createProbes(scheme, (await readSecrets(options))[0]);
  const count = probes.flatMap(({ requests }) => requests).length;
  (options.json ? printNotice : printText)(
    `Sending about ${count} ${scheme} requests to ${url.host}. They reach its real handler, ${schemes[scheme].incoming ? "with text that is marked as a test" : "with an event type that no real event has"}.`,
  );

  const deadline = Date.now() + BUDGET_MS;
  const responses: Result[] = [];
  const results: ProbeResult[] = [];
  const notes: string[] = [];
  /** The kind of failure that this receiver gives to our made-up type of event, once it has verified the request. */
  let failureOfVerified: string | undefined;
  const describe = ({ status, error }: Result): string => (status ? `responded with ${status}` : explain(error, url));

  function record({ id, title, cost, fix }: Advice, result: ProbeResult["result"], saw: string): void {
    results.push({ id, title, result, saw, cost, fix });
    if (options.json) return;
    printMarked(MARKS[result], result === "pass" ? title : `${title}: ${saw}`);
    if (result === "fail") for (const line of [`Cost: ${cost}`, `Fix: ${fix}`]) printDetail(line);
  }

  /** A receiver that fails an unknown type can still be audited, if it refuses a forgery in another way. */
  async function learnFailureOfVerified(genuine: Result): Promise<void> {
    const code = codeOf(genuine);
    const hasOtherCause = schemes[scheme].incoming || (code && code !== "handler_failed");
    if (hasOtherCause || (genuine.status ?? 0) < 400) return;
    const [request] = (probes.find(({ id }) => id === "wrong_secret") as Probe).requests;
    const forged = await deliverOnce(url, request as SignedRequest);
    if ((forged.status ?? 0) >= 300 && kindOf(forged) !== kindOf(genuine)) failureOfVerified = kindOf(genuine);
  }

  async function run({ id, expects, requests }: Probe): Promise<[ProbeResult["result"], string]> {
    let saw = "";
    for (const request of requests) {
      if (Date.now() > deadline) return ["skip", "out of time"];
      let response = await deliverOnce(url, request);
      if (id === "repeat" && response.status === 503) {
        // The first copy may not be marked as done yet, and then a 503 is correct.
        await sleep(500);
        response = await deliverOnce(url, request);
      }
      if (id === "genuine" && !response.status && !(response.error instanceof TimeoutError))
        throw new Failure(describe(response), 1);
      if (id === "genuine") await learnFailureOfVerified(response);
      responses.push(response);
      saw = describe(response);
      // A 4xx rejects the type on purpose. A 5xx may be what every genuine delivery gets.
      const mustSucceed = id === "unknown_event" || (id === "genuine" && (response.status ?? 0) >= 500);
      const gotThrough = !mustSucceed && kindOf(response) === failureOfVerified;
      if ((gotThrough || isSuccess(response.status ?? 0)) !== (expects === "accept")) return ["fail", saw];
      const isFinal = response.status && !isRetried(response.status, scheme) && !schemes[scheme].incoming;
      if (id === "wrong_secret" && isFinal) notes.push(rotationNote(response.status as number));
    }
    const provesNothing = expects === "refuse" && results[0]?.result === "fail" && !failureOfVerified;
    return provesNothing ? ["skip", "it refuses genuine ones too"] : ["pass", saw];
  }

  const [genuine, ...others] = probes as [Probe, ...Probe[]];
  const [result, saw] = await run(genuine);
  const code = result === "fail" ? codeOf(responses[0] as Result) : undefined;
  const cause = failureOfVerified ? "handler_failed" : code;
  record({ ...genuine, fix: (cause && FIX_BY_CODE[cause]) ?? genuine.fix }, result, code ? `${saw}, ${code}` : saw);
  for (const probe of others) {
    // Every other probe would meet the same fault, and each would blame something else.
    if (code && !failureOfVerified) record(probe, "skip", "fix the failure above first");
    else record(probe, ...(await run(probe)));
  }
  for (const [advice, offender] of [
    [IN_TIME, responses.find(({ status }) => !status)],
    [NO_REDIRECT, responses.find(({ status = 0 }) => status >= 300 && status < 400)],
  ] as const) {
    record(advice, offender ? "fail" : "pass", offender ? describe(offender) : `${responses.length} responses`);
  }

  const passed = results.filter(({ result }) => result === "pass").length;
  const ok = passed === results.length;
  process.exitCode = ok ? 0 : 1;
  if (options.json) return printJson({ ok, scheme, probes: results, notes, unseen: UNSEEN });
  for (const note of notes) printMarked("note", note);
  printText(`${passed} of ${results.length} probes passed.`);
  printText(UNSEEN);
}
