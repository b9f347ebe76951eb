import { getPieceGeometry, type PieceKind } from '../../../rules/levels/level-definition.ts';

export type CaveTool = PieceKind | 'adjust' | 'erase';
export type ToolGroup = 'Cave' | 'Ground' | 'Danger' | 'Devices' | 'Monsters';

interface ToolInfo {
  label: string;
  /** `adjust` and `erase` have no group, and are always shown. */
  group: ToolGroup | null;
  description: string;
  /** The character that marks a piece on the map. */
  symbol?: string;
}

const createTool = (group: ToolInfo['group'], label: string, description: string, symbol?: string): ToolInfo => ({
  group,
  label,
  description,
  symbol,
});

export const TOOL_GROUPS: ToolGroup[] = ['Cave', 'Ground', 'Danger', 'Devices', 'Monsters'];

export const TOOLS: Record<CaveTool, ToolInfo> = {
  floor: createTool('Cave', 'Floor', 'Open ground.'),
  tunnel: createTool('Cave', 'Tunnel', 'A passage.'),
  block: createTool('Cave', 'Rock', 'A solid pillar.'),
  wall: createTool('Cave', 'Wall', 'A thin wall.'),
  false: createTool('Cave', 'False wall', 'Echoes, and blocks nothing.'),
  weak: createTool('Cave', 'Weak wall', 'A stone breaks it.'),
  start: createTool('Cave', 'Start point', 'Where the players begin.', 'S'),
  exit: createTool('Cave', 'Exit', 'The way out.', 'E'),
  water: createTool('Ground', 'Water', 'Slow and loud.'),
  current: createTool('Ground', 'Current', 'Carries a player from its first point to its last.', '»'),
  moss: createTool('Ground', 'Moss', 'Running on it is silent.'),
  bones: createTool('Ground', 'Bones', 'Loud, even when sneaking.'),
  spores: createTool('Ground', 'Spores', 'A player who lingers coughs.'),
  drip: createTool('Ground', 'Drip', 'A landmark.', '∴'),
  flies: createTool('Ground', 'Flies', 'A landmark.', '⁘'),
  signal: createTool('Ground', 'Signal', 'A landmark of three claps.', '♪'),
  pit: createTool('Danger', 'Red ground', 'Hisses, and kills.'),
  drop: createTool('Danger', 'Hidden drop', 'Kills, and only a clap shows it.'),
  brittle: createTool('Danger', 'Brittle ground', 'Falls soon after it is stepped on.'),
  stalactites: createTool('Danger', 'Stalactites', 'Fall soon after a sound beneath them.'),
  crusher: createTool('Danger', 'Crusher', 'Shuts every 3.5 s.'),
  flood: createTool('Danger', 'Flood', 'Spreads from here, and drowns.', '≈'),
  cavein: createTool('Danger', 'Cave-in', 'Spreads from here, and kills.', '▼'),
  door: createTool('Devices', 'Door', 'Opened by the switch of its number.', 'D'),
  switch: createTool('Devices', 'Switch', 'Opens a door, and can fire a channel.', '◆'),
  sounddoor: createTool('Devices', 'Sound door', 'Opened by a clap, a bell or a shriek.', '♫'),
  bell: createTool('Devices', 'Bell', 'Rung by a stone, a touch or its channel.', 'Ω'),
  tripwire: createTool('Devices', 'Tripwire', 'Starts every piece on its channel.', '×'),
  machine: createTool('Devices', 'Machine', 'Hides the noise made inside it.'),
  sleeper: createTool('Monsters', 'Sleeper', 'Wakes at a sound.', 'Z'),
  prowler: createTool('Monsters', 'Prowler', 'Walks a round.', 'P'),
  screamer: createTool('Monsters', 'Screamer', 'Wakes the others.', '!'),
  tracker: createTool('Monsters', 'Tracker', 'Follows the trail of a player who passes.', 'T'),
  lurker: createTool('Monsters', 'Lurker', 'Hunts splashes. Put it in water.', 'L'),
  mimic: createTool('Monsters', 'Mimic', 'Passes for an exit.', 'M'),
  stalker: createTool('Monsters', 'Stalker', 'Roams, and learns habits.', 'X'),
  phantom: createTool('Monsters', 'Phantom', 'Harmless steps along a line.', '?'),
  adjust: createTool(null, 'Adjust', 'Changes the speed, time or channel of a piece.'),
  erase: createTool(null, 'Erase', 'Removes a piece.'),
};

export const SHAPE_INSTRUCTIONS = {
  Box: 'Place two opposite corners.',
  Round: 'Place the middle, then the edge.',
  Polygon: 'Place each corner, then the last one again.',
};
export type AreaShape = keyof typeof SHAPE_INSTRUCTIONS;

const SINGLE_SEGMENT_TOOLS: CaveTool[] = ['door', 'sounddoor', 'tripwire', 'crusher'];

interface ToolBehavior {
  /**
   * The number of points that completes a piece. If `pointCount` is 0, repeating the last point completes the piece.
   */
  pointCount: number;
  instruction: string;
}

export function isPieceTool(tool: CaveTool): tool is PieceKind {
  return TOOLS[tool].group !== null;
}

export function getToolBehavior(tool: CaveTool, shape: AreaShape): ToolBehavior {
  const geometry = isPieceTool(tool) ? getPieceGeometry(tool) : 'point';
  if (geometry === 'point') return { pointCount: 1, instruction: 'Pick a spot.' };
  if (geometry === 'area') return { pointCount: shape === 'Polygon' ? 0 : 2, instruction: SHAPE_INSTRUCTIONS[shape] };
  if (SINGLE_SEGMENT_TOOLS.includes(tool)) return { pointCount: 2, instruction: 'Place both ends.' };
  return { pointCount: 0, instruction: 'Place each bend, then the last one again.' };
}
