// @vitest-environment jsdom
// Requests that do not come straight from a server: those of a bridge, and those that a user's test makes by hand.
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { fakeEvent, signedRequest } from "@partyflow-webhooks/core/testing";
import { partyflowWebhook as onExpress } from "@partyflow-webhooks/express";
import { partyflowWebhook as onHono } from "@partyflow-webhooks/hono";
import express from "express";
import { Hono } from "hono";
import { createMocks } from "node-mocks-http";
import { expect, it, onTestFinished } from "vitest";
import { post, SECRET, signed } from "../support/requests.js";
import { listen } from "../support/sockets.js";

it.each([
  ["the signed text", (body) => body, { status: 200 }],
  ["the signed bytes", Buffer.from, { status: 200 }],
  ["an object", JSON.parse, { status: 500, hint: expect.stringMatching(/not a stream.*signedRequest.*supertest/) }],
  ["nothing", () => {}, { status: 500, hint: expect.stringMatching(/not a stream.*signedRequest.*supertest/) }],
])("takes a mock request whose body is %s, or says what to use", async (_, change, expected) => {
  const { headers, body } = await signedRequest(fakeEvent("MESSAGE_CREATED"), { secret: SECRET });
  const { req, res } = createMocks({ method: "POST", headers, body: change(body) });
  const result = new Promise((onResult) =>
    onExpress({ secret: SECRET, onResult })(req, res, () => res.sendStatus(200)),
  );
  expect(await result).toMatchObject(expected);
});

it.each([
  [100, 503, /^An earlier body parser, such as express\.json\(\)/],
  [50_000, 500, /an earlier layer has read or rebuilt it.*body parser/],
])("names the body parser that has read %i bytes under Hono's bridge", async (length, expected, hint) => {
  const results = [];
  const hono = new Hono().use(onHono({ secret: SECRET, handler() {}, onResult: (result) => results.push(result) }));
  const { url, close } = await listen(createServer(express().use(express.json(), getRequestListener(hono.fetch))));
  onTestFinished(close);
  const { status } = await post(url, signed({ body: { text: "x".repeat(length) } }));
  expect([status, results[0].hint]).toEqual([expected, expect.stringMatching(hint)]);
});
