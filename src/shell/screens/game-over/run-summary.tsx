// Shared by the game-over screen and the result screen of an online match.
import './run-summary.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Summary, SummaryTable } from '../../../engine/game-definition.ts';
import { toCssColor } from '../../../engine/graphics/color.ts';
import { formatNumber } from '../../components/format-score.ts';
import { LineChart } from '../../components/line-chart.tsx';
import { StatisticsList } from '../../components/statistics-list.tsx';

/** The input guard's duration after a run ends, so that gameplay keys neither type a name nor close the screen. */
const INPUT_GUARD_MS = 500;
/** Each key press extends the guard, up to this total. */
const MAX_INPUT_GUARD_MS = 2000;

export function useInputGuard(): boolean {
  const [isGuarded, setIsGuarded] = useState(true);
  useLayoutEffect(() => {
    const lastExtensionTimeMs = performance.now() + MAX_INPUT_GUARD_MS - INPUT_GUARD_MS;
    let timerId: ReturnType<typeof setTimeout> | undefined;
    const extendGuard = (): void => {
      if (timerId && performance.now() > lastExtensionTimeMs) return;
      clearTimeout(timerId);
      timerId = setTimeout(() => setIsGuarded(false), INPUT_GUARD_MS);
    };
    extendGuard();
    addEventListener('keydown', extendGuard);
    return () => {
      clearTimeout(timerId);
      removeEventListener('keydown', extendGuard);
    };
  }, []);
  return isGuarded;
}

interface RunSummaryProps {
  /** Omitted in modes that have no meaningful score. */
  score?: number;
  summary: Summary;
  /** The action buttons. */
  children: ComponentChildren;
}

export function RunSummary({ score, summary, children }: RunSummaryProps): VNode {
  const { scoreText, statistics, standings, chart } = summary;
  return (
    <div class="run-summary">
      <div>
        {score !== undefined && (
          <p class="final-score">
            <span class="visually-hidden">Score </span>
            {scoreText ?? formatNumber(score)}
          </p>
        )}
        {statistics.length > 0 && <StatisticsList statistics={statistics} />}
        {standings && <Standings {...standings} />}
        {chart && <LineChart chart={chart} />}
      </div>
      {children}
    </div>
  );
}

export function DetailTable({ caption, columns, rows }: SummaryTable): VNode {
  return (
    <table class="detail-table">
      <caption>{caption}</caption>
      <thead>
        <tr>
          {columns.map((columnLabel) => (
            <th key={columnLabel}>{columnLabel}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr key={cells[0]}>
            {cells.map((cellValue, columnIndex) => (
              <td key={columns[columnIndex]}>
                <bdi>{cellValue}</bdi>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Standings({ columns, rows }: NonNullable<Summary['standings']>): VNode {
  return (
    <table class="standings-table" aria-label="Standings">
      <thead>
        <tr>
          {columns.map((columnLabel) => (
            <th key={columnLabel}>{columnLabel}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ color, cells, isTeamMember }, rowIndex) => (
          <tr
            key={rowIndex}
            class={isTeamMember ? 'team-member' : undefined}
            style={{ '--row-color': toCssColor(color) }}
          >
            {cells.map((cellValue, i) => (
              <td key={columns[i]}>
                {typeof cellValue === 'number' ? formatNumber(cellValue) : <bdi>{cellValue}</bdi>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
