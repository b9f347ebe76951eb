import type { Bar } from '../../src/engine/audio/music/arranger.ts';
import { getStepsPerBar, type Song } from '../../src/engine/audio/music/song.ts';

const COLORS = ['#ff6b6b', '#ffd93d', '#6bff95', '#4dd2ff', '#ff7bf2', '#ffffff', '#ff9f43', '#9d8bff', '#b8e000'];
const ROW_HEIGHT_PX = 5;
const HEADER_HEIGHT_PX = 36;
const PERCUSSION_ROW_HEIGHT_PX = 11;

/** Returns an SVG of `bars`: pitched parts by colour with a line at each C, and one row per percussion part below. */
export function drawPianoRoll(song: Song, bars: Bar[], widthPx: number): string {
  const barWidthPx = widthPx / bars.length;
  const stepWidthPx = barWidthPx / getStepsPerBar(song);
  const notes = bars.flatMap((bar, index) =>
    bar.notes.map((note) => ({ ...note, x: index * barWidthPx + note.step * stepWidthPx })),
  );
  const partNames = Object.keys(song.parts).filter((name) => notes.some((note) => note.partName === name));
  const pitchedPartNames = partNames.filter((name) => song.parts[name].octave !== undefined);
  const percussionPartNames = partNames.filter((name) => !pitchedPartNames.includes(name));
  const pitches = notes.filter((note) => pitchedPartNames.includes(note.partName)).map((note) => note.pitch);
  const [minPitch, maxPitch] = [Math.min(36, ...pitches), Math.max(84, ...pitches)];
  const getPitchY = (pitch: number): number => HEADER_HEIGHT_PX + (maxPitch - pitch) * ROW_HEIGHT_PX;
  const getPercussionY = (index: number): number => getPitchY(minPitch - 2) + index * PERCUSSION_ROW_HEIGHT_PX;
  const heightPx = getPercussionY(percussionPartNames.length);

  const shapes: string[] = [];
  const addRect = (x: number, y: number, width: number, height: number, color: string, opacity = 1): number =>
    shapes.push(`<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${color}" opacity="${opacity}"/>`);
  const addText = (x: number, y: number, text: string, color = '#ddd'): number =>
    shapes.push(`<text x="${x}" y="${y}" fill="${color}" font-size="12" font-family="sans-serif">${text}</text>`);

  addRect(0, 0, widthPx, heightPx, '#000');
  for (const [index, bar] of bars.entries()) {
    addRect(index * barWidthPx, HEADER_HEIGHT_PX / 2, 1, heightPx, bar.index === 0 ? '#777' : '#1c1c1c');
    if (bar.index === 0) addText(index * barWidthPx + 3, 30, bar.sectionName);
  }
  for (let pitch = Math.ceil(minPitch / 12) * 12; pitch <= maxPitch; pitch += 12) {
    addRect(0, getPitchY(pitch - 1), widthPx, 1, '#333');
    addText(2, getPitchY(pitch - 1), `C${pitch / 12 - 1}`, '#888');
  }
  for (const { partName, pitch, x, stepCount, velocity } of notes) {
    const colorIndex = pitchedPartNames.indexOf(partName);
    if (colorIndex < 0)
      addRect(
        x,
        getPercussionY(percussionPartNames.indexOf(partName)),
        1.2,
        PERCUSSION_ROW_HEIGHT_PX - 3,
        '#9ab',
        velocity,
      );
    else
      addRect(
        x,
        getPitchY(pitch),
        Math.max(1.2, stepCount * stepWidthPx - 0.5),
        ROW_HEIGHT_PX - 1,
        COLORS[colorIndex % COLORS.length],
        velocity,
      );
  }
  for (const [index, name] of percussionPartNames.entries()) addText(2, getPercussionY(index + 1) - 2, name, '#fff');
  addText(2, 13, `${song.key}, ${song.bpm} bpm`);
  for (const [index, name] of pitchedPartNames.entries())
    addText(240 + 90 * index, 13, name, COLORS[index % COLORS.length]);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${widthPx}" height="${heightPx}">${shapes.join('')}</svg>`;
}
