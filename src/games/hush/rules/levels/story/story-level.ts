import type { LevelDefinition, Piece, PieceKind } from '../level-definition.ts';

const LAYOUT_UNIT_PX = 10;

export interface StoryLevel {
  title: string;
  parSeconds: number;
  parNoise: number;
  /** The pieces by kind, with coordinates in units of `LAYOUT_UNIT_PX`. A piece without parameters is its `at` array. */
  layout: Partial<Record<PieceKind, (number[] | Omit<Piece, 'kind'>)[]>>;
}

export interface Chapter {
  name: string;
  levels: StoryLevel[];
}

export function toLevelDefinition({ title, layout }: StoryLevel): LevelDefinition {
  const pieces = Object.entries(layout).flatMap(([kind, entries]) =>
    entries.map((entry): Piece => {
      const piece = Array.isArray(entry) ? { at: entry } : entry;
      return { ...piece, kind: kind as PieceKind, at: piece.at.map((coordinate) => coordinate * LAYOUT_UNIT_PX) };
    }),
  );
  return { title, pieces };
}
