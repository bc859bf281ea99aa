// A mirror of the messages. It ends the same whatever the order of the events, and however often each comes.
import { type Delivery, isDirect, type PartyFlowEvent, positionOf } from "@partyflow-webhooks/core";
import { Pool } from "pg";

export interface Message {
  id: string;
  text: string;
}

export interface Transcript {
  record(delivery: Delivery): Promise<void>;
  /**
   * The messages for the bot that this event's author has left in its thread, oldest first. A message that only an edit
   * has addressed to the bot is a question by itself, which its edit brings up.
   */
  unanswered(event: PartyFlowEvent): Promise<Message[]>;
  markAnswered(messages: Message[]): Promise<void>;
  close(): Promise<void>;
}

// A deleted message stays as a tombstone, with no text, so that a late copy of it cannot bring it back.
const CREATE = `SELECT pg_advisory_xact_lock(hashtext('messages'));
  CREATE TABLE IF NOT EXISTS messages (
    id text PRIMARY KEY, position text NOT NULL, conversation_id text, thread_id text, author_id text, msg_index bigint,
    text text, is_for_bot boolean NOT NULL, is_answered boolean NOT NULL DEFAULT false);
  ALTER TABLE messages ADD COLUMN IF NOT EXISTS was_sent_to_bot boolean NOT NULL DEFAULT false;
  CREATE INDEX IF NOT EXISTS messages_unanswered ON messages (conversation_id) WHERE is_for_bot AND NOT is_answered`;

const RECORD = `INSERT INTO messages VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (id) DO UPDATE
  SET (position, conversation_id, thread_id, author_id, msg_index, text, is_for_bot) = ($2, $3, $4, $5, $6, $7, $8)
  WHERE messages.position < $2`;

const NOTE_SENT_TO_BOT = "UPDATE messages SET was_sent_to_bot = true WHERE id = $1";

const EDITED = "SELECT id, text FROM messages WHERE is_for_bot AND NOT is_answered AND NOT was_sent_to_bot AND id = $1";

const UNANSWERED = `SELECT id, text FROM messages WHERE is_for_bot AND NOT is_answered AND was_sent_to_bot
  AND conversation_id = $1 AND thread_id = $2 AND author_id = $3 ORDER BY msg_index, id`;

export async function openTranscript(connectionString: string | undefined, botId: string): Promise<Transcript> {
  const pool = new Pool({ connectionString, query_timeout: 5000, connectionTimeoutMillis: 5000 });
  pool.on("error", (error) => console.error(error.message));
  await pool.query(CREATE);

  return {
    async record(delivery) {
      const { event } = delivery;
      const isDeleted = event.event_type === "MESSAGE_DELETED";
      if (!isDeleted && event.event_type !== "MESSAGE_CREATED" && event.event_type !== "MESSAGE_UPDATED") return;
      if (!event.data?.message_id) return;
      const { message_id, author_id, msg_index } = event.data;
      const isForBot = !isDeleted && author_id !== botId && (isDirect(event) || !!event.data.mentions?.includes(botId));
      // PostgreSQL cannot store a NUL.
      const text = isDeleted ? null : event.data.text?.replaceAll("\0", "");
      const where = [event.conversation_id, event.thread_id ?? "", author_id, msg_index];
      await pool.query(RECORD, [message_id, positionOf(delivery), ...where, text, isForBot]);
      if (isForBot && event.event_type === "MESSAGE_CREATED") await pool.query(NOTE_SENT_TO_BOT, [message_id]);
    },
    async unanswered({ event_type, conversation_id, thread_id = "", data }) {
      const { author_id, message_id } = (data ?? {}) as { author_id?: string; message_id?: string };
      if (event_type === "MESSAGE_UPDATED") return (await pool.query<Message>(EDITED, [message_id])).rows;
      const { rows } = await pool.query<Message>(UNANSWERED, [conversation_id, thread_id, author_id]);
      // A message that is not among them must not bring up a later one ahead of its turn.
      return rows.some(({ id }) => id === message_id) ? rows : [];
    },
    async markAnswered(messages) {
      await pool.query("UPDATE messages SET is_answered = true WHERE id = ANY($1)", [messages.map(({ id }) => id)]);
    },
    close: () => pool.end(),
  };
}
