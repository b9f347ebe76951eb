import './line-chart.css';
import type { VNode } from 'preact';
import type { Chart } from '../../engine/game-extensions.ts';
import { toCssColor } from '../../engine/graphics/color.ts';

const CHART_WIDTH = 480;
const CHART_HEIGHT = 110;
const BOTTOM_MARGIN = 18;
const AXIS_WIDTH = 34;
/** Series differ by dash pattern as well as by colour. */
const DASH_PATTERNS = ['', '6 3', '2 3', '9 3 2 3'];

export function LineChart({ chart: { title, endLabel, series } }: { chart: Chart }): VNode {
  const maxValue = Math.ceil(Math.max(1, ...series.flatMap(({ values }) => values)));
  const lastStepIndex = Math.max(2, ...series.map(({ values }) => values.length)) - 1;
  const toPolylinePoints = (values: number[]): string =>
    values
      .map(
        (value, i) =>
          `${AXIS_WIDTH + (i / lastStepIndex) * (CHART_WIDTH - AXIS_WIDTH - 2)},${CHART_HEIGHT - (value / maxValue) * (CHART_HEIGHT - 6)}`,
      )
      .join(' ');
  const description = series
    .map(({ name, values }) => `${name} from ${Math.round(values[0] ?? 0)} to ${Math.round(values.at(-1) ?? 0)}`)
    .join('; ');
  return (
    <figure class="chart">
      <svg
        viewBox={`0 0 ${CHART_WIDTH} ${CHART_HEIGHT + BOTTOM_MARGIN}`}
        role="img"
        aria-label={`${title}: ${description}`}
      >
        <path d={`M${AXIS_WIDTH} 4V${CHART_HEIGHT}H${CHART_WIDTH}`} />
        <text x={AXIS_WIDTH - 5} y={13}>
          {maxValue}
        </text>
        <text x={AXIS_WIDTH - 5} y={CHART_HEIGHT}>
          0
        </text>
        <text x={CHART_WIDTH} y={CHART_HEIGHT + BOTTOM_MARGIN - 3}>
          {endLabel}
        </text>
        {series.map(({ name, color, values }, i) => (
          <polyline
            key={name}
            points={toPolylinePoints(values)}
            stroke={toCssColor(color)}
            stroke-dasharray={DASH_PATTERNS[i % DASH_PATTERNS.length]}
          />
        ))}
      </svg>
      <figcaption>
        {title}
        {series.map(({ name, color }, i) => (
          <span key={name}>
            <svg viewBox="0 0 20 6" aria-hidden="true">
              <polyline
                points="0,3 20,3"
                stroke={toCssColor(color)}
                stroke-dasharray={DASH_PATTERNS[i % DASH_PATTERNS.length]}
              />
            </svg>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
