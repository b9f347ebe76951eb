import type { DrawList } from '../../graphics/draw-list.ts';
import { REFLECTION_STRENGTH } from '../renderer.ts';
import { createCommandRenderer } from './command-renderer.ts';
import { bindTexture, type Device } from './device.ts';
import { type PassContext, renderBloom, renderComposite, renderPass, renderTrail } from './post-process.ts';
import type { Programs } from './programs.ts';
import { bindRenderTarget, createRenderTargets, deleteRenderTargets } from './render-targets.ts';

/** The GPU resources of one view. Several pipelines can share a device. */
export interface Pipeline {
  /** Renders to the bottom left `width` × `height` pixels of the device's canvas. */
  renderFrame(drawList: DrawList, width: number, height: number, elapsedSeconds: number): void;
  dispose(): void;
}

export function createPipeline(device: Device, programs: Programs): Pipeline {
  const { gl } = device;
  const commandRenderer = createCommandRenderer(device, programs.commands);
  const context: PassContext = { device, programs, targets: createRenderTargets(device, 1, 1, 0) };
  let isAmbientBlack = true;

  function renderAmbientLight({ width }: DrawList): void {
    const { scene, reflection } = commandRenderer;
    const { targets } = context;
    const hasReflection = reflection.endIndex > reflection.startIndex;
    const wasAmbientBlack = isAmbientBlack;
    isAmbientBlack = !hasReflection && scene.lightsStartIndex === scene.endIndex;
    if (isAmbientBlack && wasAmbientBlack) return;
    const pixelRatio = targets.ambient.width / width;
    // A texture must not be sampled by a program that renders to it.
    bindTexture(device, 'illumination', null);
    if (hasReflection) {
      bindRenderTarget(device, targets.reflection);
      gl.clear(gl.COLOR_BUFFER_BIT);
      commandRenderer.renderPrimitives(reflection.startIndex, reflection.endIndex, pixelRatio);
    }
    bindRenderTarget(device, targets.ambient);
    gl.clear(gl.COLOR_BUFFER_BIT);
    commandRenderer.renderPrimitives(scene.lightsStartIndex, scene.endIndex, pixelRatio);
    if (!hasReflection) return;
    programs.downsample.useProgram().setUniform('gain', REFLECTION_STRENGTH);
    renderPass(device, targets.reflection, targets.ambient);
  }

  return {
    renderFrame(drawList, width, height, elapsedSeconds) {
      const { pixelRatio, postProcess } = drawList;
      if (context.targets.scene.width !== width || context.targets.scene.height !== height) {
        deleteRenderTargets(device, context.targets);
        context.targets = createRenderTargets(device, width, height, drawList.uiScale * pixelRatio);
      }
      commandRenderer.uploadCommands(drawList);
      gl.enable(gl.BLEND);
      renderAmbientLight(drawList);
      if (commandRenderer.hasLitImage()) bindTexture(device, 'illumination', context.targets.ambient.textures[0]);
      bindRenderTarget(device, context.targets.scene);
      gl.clear(gl.COLOR_BUFFER_BIT);
      commandRenderer.renderPrimitives(
        commandRenderer.scene.startIndex,
        commandRenderer.scene.lightsStartIndex,
        pixelRatio,
      );
      gl.disable(gl.BLEND);

      const hasGlow = drawList.quality === 'high' && postProcess.bloom > 0;
      if (hasGlow) {
        renderTrail(context, drawList, elapsedSeconds);
        renderBloom(context, drawList);
      }
      renderComposite(context, drawList, hasGlow);
      gl.enable(gl.BLEND);
      commandRenderer.renderPrimitives(
        commandRenderer.overlay.startIndex,
        commandRenderer.overlay.endIndex,
        pixelRatio,
      );
    },
    dispose() {
      commandRenderer.dispose();
      deleteRenderTargets(device, context.targets);
    },
  };
}
