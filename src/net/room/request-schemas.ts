// Room requests: validation schemas for the server, and the types that clients derive from them.
import * as v from 'valibot';
import { MAX_LOG_TICKS } from '../../core/replay/input-log.ts';
import { getInputFields, type InputSpec } from '../../core/simulation/input-spec.ts';
import { createIntegerSchema } from '../../core/validation.ts';
import { DEVICE_KEY_SCHEMA } from '../leaderboard/schemas.ts';
import { countSpanTicks, type InputSpan } from './input-spans.ts';
import {
  CHAT_PHRASES,
  type InputMessage,
  MAX_MESSAGE_TICKS,
  type MatchSync,
  type RoomSummary,
  type RoomView,
  TURN_TIME_LIMIT_SECONDS,
  type TurnTimeLimit,
} from './protocol.ts';
import { ROOM_CODE_PATTERN } from './room-code.ts';

const MAX_SETUP_OPTION_COUNT = 40;
const MAX_ROOM_SUMMARY_COUNT = 20;

const IDENTIFIER_SCHEMA = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/, 'Expected an identifier of 1 to 40 characters'));
const TICK_SCHEMA = createIntegerSchema(0, MAX_LOG_TICKS);
const ROOM_CODE_SCHEMA = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.regex(ROOM_CODE_PATTERN, 'This link is damaged, or was cut short'),
);
/** Distinguishes the members of one device in a room: each tab has its own slot. */
const SLOT_SCHEMA = createIntegerSchema(0, 1e9);
/** The server sanitizes and truncates the name. */
const NAME_SCHEMA = v.pipe(v.string(), v.maxLength(1000));
const SETUP_SCHEMA = v.pipe(
  v.objectWithRest(
    { mode: IDENTIFIER_SCHEMA },
    // An object is a creation, which `parseMatchSetup` validates with the game's schema.
    v.union([IDENTIFIER_SCHEMA, v.pipe(v.number(), v.finite()), v.boolean(), v.looseObject({})]),
  ),
  v.maxEntries(MAX_SETUP_OPTION_COUNT),
  v.check(
    (setup) => Object.keys(setup).every((name) => v.is(IDENTIFIER_SCHEMA, name)),
    'Expected option names of 1 to 40 characters',
  ),
);
const EMPTY_SCHEMA = v.strictObject({});

/** Every request except the input message, whose schema depends on the game. */
export const REQUEST_SCHEMAS = {
  createRoom: v.strictObject({ game: IDENTIFIER_SCHEMA, mode: v.optional(IDENTIFIER_SCHEMA) }),
  getRoomSummaries: v.strictObject({
    deviceKey: DEVICE_KEY_SCHEMA,
    rooms: v.pipe(
      v.array(v.strictObject({ code: ROOM_CODE_SCHEMA, slot: SLOT_SCHEMA })),
      v.maxLength(MAX_ROOM_SUMMARY_COUNT),
    ),
  }),
  joinRoom: v.strictObject({
    game: IDENTIFIER_SCHEMA,
    code: ROOM_CODE_SCHEMA,
    deviceKey: DEVICE_KEY_SCHEMA,
    slot: SLOT_SCHEMA,
    name: NAME_SCHEMA,
  }),
  updateMember: v.partial(v.strictObject({ name: NAME_SCHEMA, isSeatRequested: v.boolean(), isReady: v.boolean() })),
  updateSettings: v.partial(
    v.strictObject({
      setup: SETUP_SCHEMA,
      turnTimeLimit: v.picklist(Object.keys(TURN_TIME_LIMIT_SECONDS) as TurnTimeLimit[]),
      isLocked: v.boolean(),
    }),
  ),
  kickMember: v.strictObject({ memberId: IDENTIFIER_SCHEMA }),
  sendChatMessage: v.strictObject({ phraseIndex: createIntegerSchema(0, CHAT_PHRASES.length - 1) }),
  syncMatch: EMPTY_SCHEMA,
  checkMatchProgress: EMPTY_SCHEMA,
  stopMatch: EMPTY_SCHEMA,
  leaveRoom: EMPTY_SCHEMA,
};

interface ResponseBodies {
  createRoom: string;
  getRoomSummaries: RoomSummary[];
  joinRoom: { memberId: string; room: RoomView };
  syncMatch: MatchSync | null;
  sendInputs: null;
}

export type RequestName = keyof typeof REQUEST_SCHEMAS | 'sendInputs';
export type RequestBody<Name extends RequestName> = Name extends keyof typeof REQUEST_SCHEMAS
  ? v.InferOutput<(typeof REQUEST_SCHEMAS)[Name]>
  : InputMessage;
export type ResponseBody<Name extends RequestName> = Name extends keyof ResponseBodies ? ResponseBodies[Name] : null;

export function createInputMessageSchema(spec: InputSpec<unknown>): v.GenericSchema<unknown, InputMessage> {
  const fieldSchemaEntries = getInputFields(spec).map(([name, field]) => {
    if (field.kind === 'int') return [name, v.optional(createIntegerSchema(field.min, field.max))];
    return [
      name,
      v.optional(field.kind === 'flag' ? v.literal(true) : v.pipe(v.string(), v.maxLength(field.maxLength))),
    ];
  });
  const spanSchema = v.strictTuple([
    createIntegerSchema(1, MAX_MESSAGE_TICKS),
    v.strictObject(Object.fromEntries(fieldSchemaEntries)),
  ]);
  return v.strictObject({
    epochId: IDENTIFIER_SCHEMA,
    startTick: TICK_SCHEMA,
    isConcurrent: v.optional(v.literal(true)),
    spans: v.pipe(
      v.array(spanSchema) as v.GenericSchema<unknown, InputSpan[]>,
      v.minLength(1),
      v.check((spans) => countSpanTicks(spans) <= MAX_MESSAGE_TICKS, `Expected at most ${MAX_MESSAGE_TICKS} ticks`),
    ),
    checksum: v.optional(v.strictTuple([TICK_SCHEMA, IDENTIFIER_SCHEMA])),
  });
}
