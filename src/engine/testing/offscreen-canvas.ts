/** Returns a replacement for `OffscreenCanvas`, which Node lacks, whose `getContext` returns `context`. */
export function createOffscreenCanvasStub(context: object): new (width: number, height: number) => object {
  return class {
    width: number;
    height: number;
    getContext = (): object => context;

    constructor(width: number, height: number) {
      this.width = width;
      this.height = height;
    }
  };
}
