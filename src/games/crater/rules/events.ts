import type { ItemId } from './items/catalog.ts';
import type { PayloadId } from './items/payloads.ts';

export type ShellEventKind = 'split' | 'contacted' | 'bounced' | 'outOfBounds';

export type CraterEvent =
  | {
      kind: 'turnStarted' | 'aimChanged' | 'weaponSelected' | 'fired' | 'destroyed' | 'parachuteOpened' | 'drowned';
      tankIndex: number;
    }
  /** Missions only: an attacker was replaced, or a generator protected the keep. */
  | { kind: 'reinforced' | 'damageBlocked'; tankIndex: number }
  | { kind: ShellEventKind; payload: PayloadId; x: number; y: number }
  | { kind: 'detonated' | 'blastEnded'; payload: PayloadId; x: number; y: number; radius: number }
  | { kind: 'damaged' | 'shieldDamaged'; tankIndex: number; damage: number; attackerIndex: number }
  | { kind: 'itemUsed' | 'traded'; tankIndex: number; itemId: ItemId }
  | { kind: 'landed'; tankIndex: number; fallPx: number }
  /** `segments` contains (x, top, bottom, drop) quadruples. */
  | { kind: 'landslideStarted'; segments: number[] }
  | { kind: 'frostApplied' | 'roundEnded' | 'roundStarted' };
