import type { VNode } from 'preact';
import { MAX_HEALTH } from '../../../rules/tuning.ts';
import { createPose, drawTank } from '../../draw/tank-sprite.ts';
import { StaticPicture } from '../map-picture/static-picture.tsx';

const PORTRAIT_BOUNDS = { x: -18, y: -24, width: 36, height: 28 };

export function TankPortrait({ tankIndex }: { tankIndex: number }): VNode {
  const pose = createPose({ x: 0, y: 0, angle: 25, health: MAX_HEALTH });
  return (
    <StaticPicture
      className="tank-portrait"
      bounds={PORTRAIT_BOUNDS}
      contentKey={tankIndex}
      drawContent={(drawList) => drawTank(drawList, pose, tankIndex, 1)}
    />
  );
}
