// An input log's tracks only grow, so a save stores the entries that are new.
import type { InputLog, Track } from '../../core/replay/input-log.ts';
import type { LogChunk } from './database.ts';

const MIN_PACKED_ENTRY_COUNT = 256;

/** Per seat and input field, the length of a track. */
export type TrackLengths = Record<string, number>[];

function mapTracks<Result>(
  { tracks }: InputLog,
  mapTrack: (track: Track, seat: number, fieldName: string) => Result,
): Record<string, Result>[] {
  return tracks.map((seatTracks, seat) =>
    Object.fromEntries(
      Object.entries(seatTracks).map(([fieldName, track]) => [fieldName, mapTrack(track, seat, fieldName)]),
    ),
  );
}

export function getTrackLengths(log: InputLog): TrackLengths {
  return mapTracks(log, (track) => track.length);
}

/** A typed array is cloned as one block, where a plain array is cloned entry by entry on the main thread. */
function packEntries(entries: Track): Track | Int32Array {
  if (entries.length < MIN_PACKED_ENTRY_COUNT) return entries;
  const packedEntries = new Int32Array(entries.length);
  for (let i = 0; i < entries.length; i++) {
    packedEntries[i] = entries[i] as number;
    if (packedEntries[i] !== entries[i]) return entries;
  }
  return packedEntries;
}

/** Copies the entries of each track from `startOffsets` to `endOffsets`. The default range is the whole track. */
export function createLogChunk(log: InputLog, startOffsets?: TrackLengths, endOffsets?: TrackLengths): LogChunk {
  return mapTracks(log, (track, seat, fieldName) => {
    const offset = startOffsets?.[seat][fieldName] ?? 0;
    return { offset, entries: packEntries(track.slice(offset, endOffsets?.[seat][fieldName])) };
  });
}

/** `chunks` are in write order and may overlap. Returns undefined if a chunk that the log needs is missing. */
export function joinLogChunks(chunks: LogChunk[]): InputLog['tracks'] | undefined {
  const baseIndex = chunks.findLastIndex((chunk) =>
    chunk.every((seatChunk) => Object.values(seatChunk).every(({ offset }) => offset === 0)),
  );
  if (baseIndex < 0) return undefined;
  return chunks[baseIndex].map((seatChunk, seat) =>
    Object.fromEntries(
      Object.keys(seatChunk).map((fieldName) => {
        const track: Track = [];
        for (const chunk of chunks.slice(baseIndex)) {
          const { offset, entries } = chunk[seat][fieldName];
          for (let i = 0; i < entries.length; i++) track[offset + i] = entries[i];
        }
        return [fieldName, track];
      }),
    ),
  );
}
