import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MIN_TEXT_PX, measureText } from '../graphics/text.ts';
import { createViewport, resizeViewport } from '../graphics/viewport.ts';
import { showFloatingScore, showFloatingText, updateFloatingTexts } from './floating-text.ts';

const STYLE = { x: 200, y: 300, size: 10, color: 0xffffff };
const viewport = createViewport();
resizeViewport(viewport, 400, 600);

test('labels are legible, stay within the width of the safe area and never overlap', () => {
  const requestArbitrary = fc.record({
    x: fc.integer({ min: -50, max: 450 }),
    y: fc.integer({ min: 0, max: 600 }),
    size: fc.integer({ min: 1, max: 24 }),
    message: fc.constantFrom('Extra life', 'Chain ×10', 50, 2500),
    elapsedSeconds: fc.constantFrom(0, 1 / 60, 0.2),
  });
  fc.assert(
    fc.property(fc.array(requestArbitrary, { minLength: 2, maxLength: 16 }), (requests) => {
      const labels = [];
      for (const { message, elapsedSeconds, ...style } of requests) {
        (typeof message === 'string' ? showFloatingText : showFloatingScore)(labels, message, { ...STYLE, ...style });
        updateFloatingTexts(labels, viewport, elapsedSeconds);
      }
      const boxes = labels.map((label) => ({ ...label, width: measureText(label.text, label.size) }));
      for (const [index, box] of boxes.entries()) {
        expect(box.size).toBeGreaterThanOrEqual(MIN_TEXT_PX);
        expect(Math.abs(box.x - 200) + box.width / 2).toBeLessThan(200.001);
        const overlappingBoxes = boxes
          .slice(0, index)
          .filter((otherBox) => Math.abs(box.x - otherBox.x) < (box.width + otherBox.width) / 2)
          .filter((otherBox) => Math.abs(box.y - otherBox.y) < (box.size + otherBox.size) / 2);
        expect(overlappingBoxes).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('nearby scores of one colour merge; distant scores, other colours and text do not', () => {
  const labels = [];
  showFloatingText(labels, 'Bonus', STYLE);
  showFloatingScore(labels, 100, STYLE);
  showFloatingScore(labels, 7, { ...STYLE, y: 100 });
  showFloatingScore(labels, 9, { ...STYLE, color: 0xff0000 });
  showFloatingScore(labels, 50, { ...STYLE, x: 230 });
  expect(labels.map(({ text }) => text)).toEqual(['Bonus', '7', '9', '150']);
});

test('a label rises and then expires', () => {
  const labels = [];
  showFloatingText(labels, 'Bonus', STYLE);
  updateFloatingTexts(labels, viewport, 1);
  expect(labels[0].y).toBeLessThan(STYLE.y - 20);
  updateFloatingTexts(labels, viewport, 1);
  expect(labels).toEqual([]);
});
