import './sprint-history.css';
import type { VNode } from 'preact';
import type { PageProps } from '../../../../engine/game-extensions.ts';
import type { CoinOptions } from '../../rules/options.ts';
import { type DaySummary, getSprintRecords, summarizeDays } from '../modes/sprint/history.ts';

const MAX_CHART_DAY_COUNT = 30;

/** One bar per day, oldest first: `meanWpm` is filled, and `bestWpm` is outlined. */
function DayChart({ days }: { days: DaySummary[] }): VNode {
  const maxWpm = Math.max(...days.map(({ bestWpm }) => bestWpm));
  return (
    <div class="day-chart" aria-hidden="true">
      {days.toReversed().map(({ date, bestWpm, meanWpm }) => (
        <div key={date} style={{ height: `${(100 * bestWpm) / maxWpm}%` }}>
          <small>{Math.round(bestWpm)}</small>
          <div style={{ height: `${(100 * meanWpm) / bestWpm}%` }} />
        </div>
      ))}
    </div>
  );
}

export function SprintHistory({ storage }: PageProps<CoinOptions>): VNode {
  const daySummaries = summarizeDays(getSprintRecords(storage));
  if (daySummaries.length === 0) return <p>Finish a sprint, and your speed appears here, day by day.</p>;
  const wpmDelta = Math.round(daySummaries[0].meanWpm - daySummaries[daySummaries.length - 1].meanWpm);
  const changeText =
    wpmDelta === 0 ? 'the same as' : `${Math.abs(wpmDelta)} wpm ${wpmDelta > 0 ? 'above' : 'below'} that of`;
  return (
    <div class="sprint-history">
      {daySummaries.length > 1 && (
        <p>{`Your latest daily average is ${changeText} ${daySummaries[daySummaries.length - 1].date}.`}</p>
      )}
      <DayChart days={daySummaries.slice(0, MAX_CHART_DAY_COUNT)} />
      <table>
        <caption>Words a minute, by day</caption>
        <thead>
          <tr>
            {['Day', 'Sprints', 'Average', 'Best', 'Accuracy'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {daySummaries.map(({ date, sprintCount, meanWpm, bestWpm, meanAccuracyPercent }) => (
            <tr key={date}>
              <td>{date}</td>
              <td>{sprintCount}</td>
              <td>{meanWpm.toFixed(1)}</td>
              <td>{bestWpm.toFixed(1)}</td>
              <td>{`${Math.round(meanAccuracyPercent)}%`}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
