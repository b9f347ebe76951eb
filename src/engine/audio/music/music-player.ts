// Loads and plays the piece that a run's state selects.
import { wrap } from '../../../core/math/geometry.ts';
import { loadModule } from '../../load-module.ts';
import { type Mixer, playSound } from '../mixer.ts';
import type { Sound } from '../sound.ts';
import { type Piece, preparePiece } from './sampler.ts';
import { createSequencer, findNextGridPosition, getBarAtTime, type Sequencer, scheduleMusic } from './sequencer.ts';
import type { Song, Soundtrack } from './song.ts';
import { tuneToKey } from './tuning.ts';

export const RETRY_INTERVAL_SECONDS = 5;
/** A piece's samples take several megabytes. Three cover a restart from a boss theme. */
const MAX_CACHED_PIECE_COUNT = 3;

/** Least recently used first. */
const pieceCache = new Map<Song, Promise<Piece>>();

export interface MusicPlayer {
  soundtrack: Soundtrack;
  seed: number;
  /** The piece that is playing or loading. */
  pieceId: string | null;
  /** The audio time at which to request `pieceId` again, after a failure. */
  retrySeconds: number;
  /** Null until the first piece is prepared. */
  sequencer: Sequencer | null;
}

export function createMusicPlayer(soundtrack: Soundtrack, seed: number): MusicPlayer {
  return { soundtrack, seed, pieceId: null, retrySeconds: Number.POSITIVE_INFINITY, sequencer: null };
}

/** Call on every frame. The current piece continues until the one that `state` selects is prepared. */
export function updateMusic(player: MusicPlayer, mixer: Mixer, state: unknown, intensity: number): void {
  const pieceId = player.soundtrack.getPieceId(state);
  if (pieceId !== player.pieceId || mixer.context.currentTime >= player.retrySeconds)
    void requestPiece(player, mixer, pieceId);
  if (player.sequencer) scheduleMusic(player.sequencer, intensity);
}

/** Returns the playback rate that puts `sound` at `pitch` in the current key. Changes only sounds with `rootHz`. */
export function getTunedPitch({ sequencer }: MusicPlayer, { rootHz }: Sound, pitch: number): number {
  if (!sequencer || !rootHz) return pitch;
  return tuneToKey(rootHz, pitch, getBarAtTime(sequencer, sequencer.mixer.context.currentTime).bar.key);
}

/** Returns the elapsed fraction of the current beat, or null before the first bar. */
export function getBeatPhase({ sequencer }: MusicPlayer): number | null {
  const timedBar = sequencer?.bars[0];
  if (!sequencer || !timedBar) return null;
  const beatSeconds = 60 / timedBar.playback.piece.song.bpm;
  return wrap((sequencer.mixer.context.currentTime - timedBar.startSeconds) / beatSeconds, 1);
}

export function playSoundOnBeat(
  { sequencer }: MusicPlayer,
  mixer: Mixer,
  sound: Sound,
  pan: number,
  pitch: number,
  gain: number,
): void {
  const gridPosition = sequencer && findNextGridPosition(sequencer, 'step');
  const tunedPitch =
    gridPosition && sound.rootHz
      ? tuneToKey(sound.rootHz, pitch, gridPosition.timedBar.bar.key, gridPosition.chord)
      : pitch;
  playSound(mixer, 'effects', sound, pan, tunedPitch, gain, gridPosition?.timeSeconds);
}

async function requestPiece(player: MusicPlayer, mixer: Mixer, pieceId: string): Promise<void> {
  player.pieceId = pieceId;
  player.retrySeconds = Number.POSITIVE_INFINITY;
  const songModule = await loadModule(player.soundtrack.pieces[pieceId]).catch(() => null);
  const piece = songModule && (await getPiece(songModule.song));
  if (player.pieceId !== pieceId) return;
  if (!piece) player.retrySeconds = mixer.context.currentTime + RETRY_INTERVAL_SECONDS;
  else if (player.sequencer) player.sequencer.piece = piece;
  else player.sequencer = createSequencer(mixer, piece, player.seed);
}

/** Returns `song` with its samples, from the cache if possible. */
export function getPiece(song: Song): Promise<Piece> {
  const piece = pieceCache.get(song) ?? preparePiece(song);
  pieceCache.delete(song);
  pieceCache.set(song, piece);
  if (pieceCache.size > MAX_CACHED_PIECE_COUNT) pieceCache.delete(pieceCache.keys().next().value as Song);
  return piece;
}
