// `two-copies.js URL`, in a project whose own BullMQ is not the inbox's.
import { BullMQAdapter } from "@bull-board/api/bullMQAdapter";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox";
import { runUntilIdle } from "@partyflow-webhooks/inbox/testing";
import { Queue } from "bullmq";
import { BullMQOtel } from "bullmq-otel";

const [telemetry, spans] = [new BullMQOtel({ tracerName: "test" }), []];
const startSpan = telemetry.tracer.startSpan.bind(telemetry.tracer);
telemetry.tracer.startSpan = (name, ...rest) => spans.push(name) && startSpan(name, ...rest);

const inbox = createInbox({ name: "n", url: process.argv[2], telemetry });
inbox.work(() => {});
await inbox.add(fakeDelivery("MESSAGE_CREATED"));
await runUntilIdle(inbox);
const { completed } = await new BullMQAdapter(inbox.queue).getJobCounts();
const hasSpans = spans.some((name) => name.startsWith("process"));
console.log(JSON.stringify({ isSameCopy: inbox.queue instanceof Queue, completed, hasSpans }));
await inbox.close();
