import './statistics-list.css';
import type { VNode } from 'preact';
import type { Summary } from '../../engine/game-definition.ts';
import { formatNumber } from './format-score.ts';

export function StatisticsList({ statistics }: { statistics: Summary['statistics'] }): VNode {
  return (
    <dl class="statistics-list">
      {statistics.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}
