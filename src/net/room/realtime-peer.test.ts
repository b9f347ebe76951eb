import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createRandom, generateInRange } from '../../core/math/random.ts';
import { createIntegerField, FLAG_FIELD } from '../../core/simulation/input-spec.ts';
import { COMMON_OPTION_ENTRIES } from '../../core/simulation/options.ts';
import { hashState } from '../../core/simulation/state-hash.ts';
import { loadRules } from '../../games/load-rules.ts';
import { GAME_REGISTRY } from '../../games/registry.ts';
import {
  canStepSimulation,
  createInitialSnapshot,
  createSnapshot,
  getNextInputs,
  restoreSimulation,
  START_GRACE_MS,
  stepWithoutLogging,
} from './input-buffer.ts';
import { createRealtimePeer } from './realtime-peer.ts';
import { getOnlineModes, resolveMatchOptions } from './seating.ts';

const TICK_MS = 1000 / 60;
const FAST_NETWORK = { delayMs: 5, jitterMs: 0 };
const SLOW_NETWORK = { delayMs: 75, jitterMs: 40 };

/**
 * Each seat moves by `step` and emits `rang` on `ring`. `beat` is emitted periodically, later if a seat moves right.
 */
const WALK_RULES = {
  version: 1,
  modes: [{ id: 'walk', name: 'Walk', description: '', lastLevel: 1 }],
  optionsSchema: v.object({ ...COMMON_OPTION_ENTRIES, players: v.number() }),
  inputSpec: { step: createIntegerField(-1, 1), ring: FLAG_FIELD },
  getSeatCount: ({ players }) => players,
  createState: ({ players }) => ({ ticks: 0, beatTimer: 0, positions: Array(players).fill(0) }),
  stepState(state, inputs, emit) {
    state.ticks++;
    for (const [seat, { step, ring }] of inputs.entries()) {
      state.positions[seat] += step;
      if (ring) emit({ kind: 'rang', seat, position: state.positions[seat] });
    }
    state.beatTimer += inputs.some(({ step }) => step > 0) ? 1 : 2;
    if (state.beatTimer < 200) return;
    state.beatTimer = 0;
    emit({ kind: 'beat', ticks: state.ticks });
  },
  getStatus: ({ ticks }) => ({ score: 0, level: 1, outcome: ticks >= 1500 ? 'won' : 'unfinished' }),
  getCheckpoint: () => null,
  createBot: () => () => ({ step: -1, ring: false }),
};

function createWalkInput(seed) {
  const random = createRandom(seed);
  let step = 0;
  return ({ ticks }, seat) => {
    if (generateInRange(random, 0, 1) < 0.1) step = Math.round(generateInRange(random, -1.4, 1.4));
    return { step, ring: ticks % 97 === 10 * seat };
  };
}

/**
 * Simulates a server that sequences packets, and clients on connections with latency, jitter and outages. One frame is
 * one tick.
 */
function createSimulatedMatch(rules, mode, inputSources, { delayMs, jitterMs }, seed = 1) {
  const random = createRandom(seed);
  const seatCount = inputSources.filter(Boolean).length;
  const match = {
    epochId: 'a',
    options: resolveMatchOptions(rules, { mode }, seatCount),
    seed,
    snapshot: createInitialSnapshot(seatCount, -START_GRACE_MS),
    packets: [],
  };
  let nowMs = 0;
  const createChannel = (client) => {
    const queue = [];
    return {
      enqueue: (deliver) =>
        client.isOnline &&
        queue.push({ deliver, deliverAt: nowMs + delayMs + generateInRange(random, -0.5, 0.5) * jitterMs }),
      deliverDueMessages() {
        if (!client.isOnline) queue.length = 0;
        while (queue[0]?.deliverAt <= nowMs) queue.shift().deliver();
      },
    };
  };
  const clients = inputSources.map((inputSource, clientIndex) => {
    const client = {
      source: inputSource,
      isOnline: true,
      clockRate: 1,
      pendingTicks: 0,
      events: [],
      resyncReasons: [],
    };
    const [uplink, downlink] = [createChannel(client), createChannel(client)];
    const createSync = () => structuredClone({ ...match, seat: inputSource ? clientIndex : -1 });
    const transport = {
      sendInputs: (inputs) =>
        uplink.enqueue(() => {
          const packet = {
            ...inputs,
            epochId: 'a',
            seat: clientIndex,
            receivedAt: nowMs,
            sequenceNumber: match.packets.length,
          };
          match.packets.push(packet);
          for (const recipient of clients) recipient.downlink.enqueue(() => recipient.peer.receivePacket(packet));
        }),
      requestResync(reason) {
        client.resyncReasons.push(reason);
        uplink.enqueue(() => {
          const sync = createSync();
          downlink.enqueue(() => client.peer.applySync(sync));
        });
      },
    };
    const reloadPeer = () => (client.peer = createRealtimePeer('game', rules, createSync(), transport));
    return Object.assign(client, {
      uplink,
      downlink,
      transport,
      reloadPeer,
      peer: reloadPeer(),
    });
  });

  function stepFrame() {
    nowMs += TICK_MS;
    for (const client of clients) {
      client.uplink.deliverDueMessages();
      client.downlink.deliverDueMessages();
      const localInput = client.source;
      for (
        client.pendingTicks += client.clockRate * client.peer.speedMultiplier;
        client.pendingTicks >= 1;
        client.pendingTicks--
      )
        client.peer.stepTick(localInput, (event) => client.events.push(event));
    }
  }
  const stepFrames = (frameCount) => {
    for (let i = 0; i < frameCount; i++) stepFrame();
  };

  return {
    match,
    clients,
    stepFrames,
    simulateOutage(client, frameCount) {
      client.isOnline = false;
      stepFrames(frameCount);
      client.isOnline = true;
      client.transport.requestResync('reconnected');
    },
    /**
     * Runs the match to its end, asserts that all clients converge, and returns the events of the confirmed simulation.
     */
    runToEnd(maxFrames = 4000) {
      for (let i = 0; i < maxFrames && !clients.every(({ peer }) => peer.isOver); i++) stepFrame();
      const confirmedSimulation = restoreSimulation('game', rules, match);
      const events = [];
      while (canStepSimulation(confirmedSimulation))
        stepWithoutLogging(confirmedSimulation.run, getNextInputs(confirmedSimulation), (event) => events.push(event));
      expect(clients.map(({ peer }) => peer.isOver)).not.toContain(false);
      for (const { peer } of clients) expect(hashState(peer.run.state)).toBe(hashState(confirmedSimulation.run.state));
      return events;
    },
  };
}

const createWalkMatch = (network, seed = 1, extraSources = []) =>
  createSimulatedMatch(
    WALK_RULES,
    'walk',
    [createWalkInput(seed), createWalkInput(seed + 1), ...extraSources],
    network,
    seed,
  );
const countEvents = (events, kind, seat = undefined) =>
  events.filter((event) => event.kind === kind && event.seat === seat).length;

test('all clients converge under any latency, jitter, outages, reloads and clock rates', () => {
  const outageArbitrary = fc.record({
    delayFrames: fc.nat(400),
    clientIndex: fc.nat(3),
    frameCount: fc.nat(900),
    shouldReload: fc.boolean(),
  });
  const networkArbitrary = fc.record({ delayMs: fc.nat(250), jitterMs: fc.nat(120) });
  const clockRatesArbitrary = fc.array(fc.double({ min: 0.7, max: 1.1, noNaN: true }), { minLength: 4, maxLength: 4 });
  const property = fc.property(
    fc.nat(1e6),
    networkArbitrary,
    clockRatesArbitrary,
    fc.array(outageArbitrary, { maxLength: 3 }),
    (seed, network, clockRates, outages) => {
      const simulation = createWalkMatch(network, seed, [createWalkInput(seed + 2), null]);
      for (const [clientIndex, client] of simulation.clients.entries()) client.clockRate = clockRates[clientIndex];
      for (const { delayFrames, clientIndex, frameCount, shouldReload } of outages) {
        simulation.stepFrames(delayFrames);
        simulation.simulateOutage(simulation.clients[clientIndex], frameCount);
        if (shouldReload) simulation.clients[clientIndex].reloadPeer();
      }
      simulation.runToEnd();
      expect(simulation.clients.flatMap(({ resyncReasons }) => resyncReasons)).not.toContain('mismatch');
    },
  );
  fc.assert(property, { seed: 9, numRuns: 40 });
});

test('with 150 ms round trip, 40 ms jitter and a 5 s outage, local input applies on the same frame', () => {
  const simulation = createWalkMatch(SLOW_NETWORK);
  const [client, remoteClient] = simulation.clients;
  let previousPosition = 0;
  let responsiveFrameCount = 0;
  const walkInput = client.source;
  client.source = (state, seat) => {
    previousPosition = state.positions[0];
    return { ...walkInput(state, seat), step: 1 };
  };
  const measureFrames = (frameCount) => {
    for (let i = 0; i < frameCount; i++) {
      previousPosition = Number.NaN;
      simulation.stepFrames(1);
      responsiveFrameCount += Number(client.peer.run.state.positions[0] === previousPosition + 1);
    }
  };
  measureFrames(300);
  client.isOnline = false;
  measureFrames(300);
  expect(remoteClient.peer.botSeats).toEqual([0]);
  expect(remoteClient.peer.run.log.ticks).toBeGreaterThan(590);
  simulation.simulateOutage(client, 0);
  measureFrames(300);
  expect(responsiveFrameCount).toBe(900);
  expect(remoteClient.peer.botSeats).toEqual([]);
  simulation.runToEnd();
});

test('a rollback repeats no event, and emits the events that prediction missed', () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const simulation = createWalkMatch(SLOW_NETWORK, seed);
    const confirmedEvents = simulation.runToEnd();
    for (const { events } of simulation.clients) {
      expect([0, 1].map((seat) => countEvents(events, 'rang', seat))).toEqual(
        [0, 1].map((seat) => countEvents(confirmedEvents, 'rang', seat)),
      );
      // Prediction may emit one `beat` that the confirmed simulation ends before.
      expect(countEvents(events, 'beat') - countEvents(confirmedEvents, 'beat')).toBeOneOf([0, 1]);
      const beatTicks = events.filter(({ kind }) => kind === 'beat').map(({ ticks }) => ticks);
      expect(Math.min(...beatTicks.slice(1).map((beatTick, i) => beatTick - beatTicks[i]))).toBeGreaterThan(70);
    }
    expect(countEvents(confirmedEvents, 'beat')).toBeGreaterThan(5);
  }
});

test('a clock that runs 3% fast stays within 8 ticks of the other peer, with no bot takeover', () => {
  const simulation = createWalkMatch(SLOW_NETWORK);
  simulation.clients[0].clockRate = 1.03;
  simulation.stepFrames(1300);
  const [fastTicks, slowTicks] = simulation.clients.map(({ peer }) => peer.run.log.ticks);
  expect(Math.abs(fastTicks - slowTicks)).toBeLessThan(8);
  expect(simulation.clients.flatMap(({ peer }) => peer.botSeats)).toEqual([]);
});

test('a desynchronized client detects the checksum mismatch and converges', () => {
  const simulation = createWalkMatch(FAST_NETWORK);
  const [client] = simulation.clients;
  const { stepState } = WALK_RULES;
  let remainingCorruptions = 1;
  const { stepTick } = client.peer;
  // Corrupt the confirmed state once, as a floating-point difference between browsers would.
  client.peer.stepTick = (...args) => {
    WALK_RULES.stepState = (state, ...rest) => {
      if (state.ticks === 200 && state !== client.peer.run.state && remainingCorruptions-- > 0)
        state.positions[1] += 1000;
      stepState(state, ...rest);
    };
    stepTick(...args);
    WALK_RULES.stepState = stepState;
  };
  simulation.runToEnd();
  expect(client.resyncReasons).toContain('mismatch');
});

test('a hidden tab does not block other peers, and regains its seat after becoming visible', () => {
  const simulation = createWalkMatch(SLOW_NETWORK);
  const [hiddenClient, visibleClient] = simulation.clients;
  simulation.stepFrames(100);
  hiddenClient.clockRate = 0;
  simulation.stepFrames(900);
  expect(visibleClient.peer.run.log.ticks).toBeGreaterThan(990);
  expect(visibleClient.peer.run.state.positions[0]).toBeLessThan(-700);
  hiddenClient.clockRate = 1;
  simulation.stepFrames(60);
  expect(visibleClient.peer.botSeats).toEqual([]);
  expect(Math.abs(hiddenClient.peer.run.log.ticks - visibleClient.peer.run.log.ticks)).toBeLessThan(15);
  simulation.runToEnd();
});

/** Returns `rules` changed to end at `tickLimit`, for a game that idle players never lose. */
const addTickLimit = (rules, tickLimit) => ({
  ...rules,
  createState: (options, seed) => ({ ...rules.createState(options, seed), remainingTicks: tickLimit }),
  stepState(state, inputs, emit) {
    state.remainingTicks--;
    rules.stepState(state, inputs, emit);
  },
  getStatus: (state) => ({ ...rules.getStatus(state), ...(state.remainingTicks <= 0 && { outcome: 'lost' }) }),
});

const GAMES = await Promise.all(
  GAME_REGISTRY.map(async (metadata) => ({ ...metadata, rules: await loadRules(metadata.id) })),
);
const REALTIME_MODES = GAMES.filter(({ rules }) => !rules.getActiveSeats).flatMap(({ name, rules }) =>
  getOnlineModes(rules).map(({ id: modeId }) => ({
    name,
    rules: name === 'Hush' ? addTickLimit(rules, 2000) : rules,
    mode: modeId,
  })),
);

test.each(REALTIME_MODES)(
  '$name, $mode: clients converge on a slow network without duplicate events',
  ({ rules, mode }) => {
    // Each player sends inputs for 1,500 ticks and is then idle.
    const inputSources = [0, 1].map((seat) => {
      const bot = rules.createBot('novice', seat);
      let tickCount = 0;
      return (state) => (tickCount++ < 1500 ? bot(state, seat) : {});
    });
    const simulation = createSimulatedMatch(rules, mode, inputSources, SLOW_NETWORK);
    const confirmedEvents = simulation.runToEnd(40_000);
    for (const [localSeat, { resyncReasons, events }] of simulation.clients.entries()) {
      expect(resyncReasons).toEqual([]);
      // The remote seat's presses are predicted, so its own events may be presented and then never confirmed.
      const countLocalEvents = (allEvents) =>
        allEvents.filter(({ seat, seatIndex }) => (seat ?? seatIndex ?? localSeat) === localSeat).length;
      expect(countLocalEvents(events) / countLocalEvents(confirmedEvents)).toBeCloseTo(1, 1);
    }
  },
);

test('a lagging client that receives the final snapshot has the final state and the complete input history', () => {
  const { match, clients, stepFrames } = createWalkMatch(FAST_NETWORK, 1, [null]);
  const laggingPeer = Object.assign(clients[2], { clockRate: 0 }).peer;
  stepFrames(1700);
  const confirmedSimulation = restoreSimulation('game', WALK_RULES, match);
  while (canStepSimulation(confirmedSimulation))
    stepWithoutLogging(confirmedSimulation.run, getNextInputs(confirmedSimulation));
  laggingPeer.applySync({ ...match, seat: -1, snapshot: createSnapshot(confirmedSimulation), packets: [] });
  expect([laggingPeer.isOver, laggingPeer.run.state]).toEqual([true, confirmedSimulation.run.state]);
  expect(laggingPeer.inputHistory).toEqual(clients[0].peer.inputHistory);
  expect(laggingPeer.inputHistory).toHaveLength(1500);
});
