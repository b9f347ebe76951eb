import type { Bitmap } from '../../graphics/bitmap.ts';
import { bindTexture, createTexture, type Device, selectTexture } from './device.ts';

/** Kept low, because each restart orphans viewport-sized bitmaps. */
const MAX_IDLE_FRAME_COUNT = 20;
/** Bitmaps up to this size, such as fallback glyphs, are often minified. */
const MAX_MIPMAPPED_PX = 256;

interface BitmapTexture {
  texture: WebGLTexture;
  version: number;
  idleFrameCount: number;
}

export type BitmapTextures = Map<Bitmap, BitmapTexture>;

/** Binds the texture of `bitmap` to the `image` sampler, after uploading its dirty rectangle. */
export function bindBitmap(device: Device, textures: BitmapTextures, bitmap: Bitmap): void {
  let entry = textures.get(bitmap);
  if (!entry) {
    entry = { texture: createTexture(device, 'image', device.gl.LINEAR), version: -1, idleFrameCount: 0 };
    textures.set(bitmap, entry);
  }
  entry.idleFrameCount = 0;
  if (entry.version === bitmap.version) bindTexture(device, 'image', entry.texture);
  else uploadBitmap(device, entry, bitmap);
}

function uploadBitmap(device: Device, entry: BitmapTexture, bitmap: Bitmap): void {
  const { gl } = device;
  const { canvas, dirtyRect } = bitmap;
  selectTexture(device, 'image', entry.texture);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  if (dirtyRect && entry.version === bitmap.uploadedVersion) {
    const { x, y, width, height } = dirtyRect;
    setUnpackOrigin(gl, x, y);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    setUnpackOrigin(gl, 0, 0);
  } else {
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
  }
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  if (Math.max(canvas.width, canvas.height) <= MAX_MIPMAPPED_PX) {
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    gl.generateMipmap(gl.TEXTURE_2D);
  }
  entry.version = bitmap.uploadedVersion = bitmap.version;
  bitmap.dirtyRect = null;
}

function setUnpackOrigin(gl: WebGL2RenderingContext, x: number, y: number): void {
  gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, x);
  gl.pixelStorei(gl.UNPACK_SKIP_ROWS, y);
}

/** Call once per frame. Deletes the textures that were not bound in the last `maxIdleFrames`. */
export function evictBitmaps({ gl }: Device, textures: BitmapTextures, maxIdleFrames = MAX_IDLE_FRAME_COUNT): void {
  for (const [bitmap, entry] of textures) {
    if (entry.idleFrameCount++ < maxIdleFrames) continue;
    gl.deleteTexture(entry.texture);
    textures.delete(bitmap);
  }
}
