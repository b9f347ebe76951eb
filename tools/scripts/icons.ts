// Renders the web app's icons into public/.
//
//   node tools/scripts/icons.ts
import { ICON_SIZES_PX } from '../build/offline.ts';
import { launchChromium } from '../harness/chromium.ts';

const LANE_COUNT = 8;
const formatVertex = (laneIndex: number, radius: number): string => {
  const angle = ((laneIndex + 0.5) * 2 * Math.PI) / LANE_COUNT;
  return `${32 + radius * Math.cos(angle)} ${32 + radius * Math.sin(angle)}`;
};
const laneIndices = Array.from({ length: LANE_COUNT }, (_, laneIndex) => laneIndex);
const createPolygonPath = (radius: number): string =>
  `M${laneIndices.map((laneIndex) => formatVertex(laneIndex, radius)).join('L')}z`;
const WELL_PATH =
  createPolygonPath(23.5) +
  laneIndices.map((laneIndex) => `M${formatVertex(laneIndex, 23.5)}L${formatVertex(laneIndex, 46)}`).join('');
const LETTER_PATH = 'M24.500 44V20h12l4.500 4.500v6L36.500 35h-12';

// The letter stays inside the central 80%, the safe zone of a maskable icon.
const ICON_HTML = `<body style="margin:0"><svg viewBox="0 0 64 64" style="display:block;background:#020308"
  fill="none" stroke-linecap="round" stroke-linejoin="round">
  <filter id="halo" filterUnits="userSpaceOnUse"><feGaussianBlur stdDeviation="1.600"/></filter>
  <path d="${WELL_PATH}" stroke="#2f6bff" stroke-width="2.400" opacity=".3"/>
  <path d="${WELL_PATH}" stroke="#4d8dff" stroke-width=".8"/>
  <path d="${LETTER_PATH}" stroke="#2fd6ff" stroke-width="4.500" filter="url(#halo)"/>
  <path d="${LETTER_PATH}" stroke="#e8fbff" stroke-width="2.600"/></svg>`;

const browser = await launchChromium();
for (const sizePx of ICON_SIZES_PX) {
  const page = await browser.newPage({ viewport: { width: sizePx, height: sizePx } });
  await page.setContent(ICON_HTML);
  await page.screenshot({ path: `public/icon-${sizePx}.png` });
}
await browser.close();
