import { clearDrawList, createDrawList, type DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { resizeViewport } from '../../../../../engine/graphics/viewport.ts';
import { createCanvasRenderer } from '../../../../../engine/render/canvas/canvas-renderer.ts';
import { BACKGROUND_COLOR } from '../../palette.ts';

const MAX_PIXEL_RATIO = 2;

/** A canvas that is drawn on request, for pictures in menus. */
export interface StaticSurface {
  /** Fits the draw list to the container, calls `drawContent` and renders the result. */
  renderStaticPicture(drawContent: (drawList: DrawList) => void): void;
  dispose(): void;
}

export function createStaticSurface(container: HTMLElement): StaticSurface {
  const renderer = createCanvasRenderer(container);
  const drawList = createDrawList({ background: BACKGROUND_COLOR, bloom: 0.7 });
  return {
    renderStaticPicture(drawContent) {
      drawList.pixelRatio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
      resizeViewport(drawList, Math.max(1, container.clientWidth), Math.max(1, container.clientHeight));
      clearDrawList(drawList);
      drawContent(drawList);
      renderer.renderDrawList(drawList, 0);
    },
    dispose: () => renderer.dispose(),
  };
}
