/** An event that a rollback shifts by more ticks than this counts as new. An event older than this is not presented. */
export const MAX_EVENT_DELAY_TICKS = 30;

interface EventRecord {
  tick: number;
  signature: string;
  /** The event's tick was rolled back, and resimulation has not emitted the event again. */
  isRolledBack: boolean;
}

/** Tracks presented events, so that resimulation after a rollback does not present them twice. */
export interface EventDeduplicator {
  /** Records `event` at `tick`. Returns false if `event` repeats an event that was presented before a rollback. */
  registerEvent(event: unknown, tick: number): boolean;
  markRolledBack(tick: number): void;
  /** Frees old records. No later rollback may go back before `tick`. */
  discardBefore(tick: number): void;
}

const SEAT_PROPERTY_NAMES = ['seat', 'seatIndex'];

/** Zeroes every number except the seat, because a rollback slightly changes an event's coordinates and amounts. */
function getEventSignature(event: unknown): string {
  return JSON.stringify(event, (propertyName, value) =>
    typeof value === 'number' && !SEAT_PROPERTY_NAMES.includes(propertyName) ? 0 : value,
  );
}

export function createEventDeduplicator(): EventDeduplicator {
  let records: EventRecord[] = [];
  return {
    registerEvent(event, tick) {
      const signature = getEventSignature(event);
      let closestMatch: EventRecord | undefined;
      for (const record of records) {
        const tickDistance = Math.abs(record.tick - tick);
        if (
          record.isRolledBack &&
          record.signature === signature &&
          tickDistance < (closestMatch ? Math.abs(closestMatch.tick - tick) : MAX_EVENT_DELAY_TICKS + 1)
        )
          closestMatch = record;
      }
      if (closestMatch) Object.assign(closestMatch, { tick, isRolledBack: false });
      else records.push({ tick, signature, isRolledBack: false });
      return !closestMatch;
    },
    markRolledBack(tick) {
      for (const record of records) record.isRolledBack ||= record.tick >= tick;
    },
    discardBefore(tick) {
      records = records.filter((record) => record.tick >= tick - MAX_EVENT_DELAY_TICKS);
    },
  };
}
