import { mixBits } from '../../../../core/math/random.ts';
import { type MessageLines, TAUNTS, type TauntTopic } from './taunts.ts';

/** Returns a taunt for `topic`. Consecutive calls with the same `eventKey` return the same taunt. */
export type TauntPicker = (topic: TauntTopic, eventKey: number) => MessageLines;

/** No taunt repeats until all others of its topic have been used. `seed` varies the order between runs. */
export function createTauntPicker(seed: number): TauntPicker {
  const historyByTopic: Partial<
    Record<TauntTopic, { eventKey: number; lines: MessageLines; usedTaunts: Set<MessageLines> }>
  > = {};
  return (topic, eventKey) => {
    const topicHistory = historyByTopic[topic];
    if (topicHistory?.eventKey === eventKey) return topicHistory.lines;
    const taunts: MessageLines[] = TAUNTS[topic];
    const usedTaunts =
      topicHistory && topicHistory.usedTaunts.size < taunts.length ? topicHistory.usedTaunts : new Set<MessageLines>();
    const unusedTaunts = taunts.filter((taunt) => !usedTaunts.has(taunt));
    const lines = unusedTaunts[(mixBits(seed + eventKey) >>> 0) % unusedTaunts.length];
    historyByTopic[topic] = { eventKey, lines, usedTaunts: usedTaunts.add(lines) };
    return lines;
  };
}
