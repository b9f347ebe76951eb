import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Rect } from '../../../../../core/math/geometry.ts';
import { fitCamera } from '../../../../../engine/graphics/camera.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { createStaticSurface } from './static-surface.ts';

interface StaticPictureProps {
  className: string;
  /** The world rectangle to show. */
  bounds: Rect;
  /** The picture is redrawn only when `contentKey` changes. */
  contentKey: string | number;
  drawContent(drawList: DrawList): void;
}

export function StaticPicture({ className, bounds, contentKey, drawContent }: StaticPictureProps): VNode {
  const containerRef = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const surface = createStaticSurface(containerRef.current as HTMLElement);
    surface.renderStaticPicture((drawList) => {
      fitCamera(drawList, bounds);
      drawContent(drawList);
    });
    return surface.dispose;
  }, [contentKey]);
  return <span class={`surface ${className}`} style="display: block" ref={containerRef} aria-hidden="true" />;
}
