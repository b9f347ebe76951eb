import type { VNode } from 'preact';
import type { Run } from '../../core/simulation/run.ts';
import type { GameDefinition, InputIndicators } from '../../engine/game-definition.ts';

function describeInputByActions({ actions }: GameDefinition, input: object): InputIndicators {
  const fields = Object.entries(input).filter(([name]) => name in actions);
  return Object.fromEntries(fields.map(([name, value]) => [actions[name].label, Boolean(value)]));
}

/** One indicator per control, shared by all seats. With several seats, lists the players who press the control. */
export function InputDisplay({ run, game }: { run: Run; game: GameDefinition }): VNode {
  const indicatorsBySeat = run.inputs.map(
    (input) => game.describeInput?.(input, run.log.options) ?? describeInputByActions(game, input as object),
  );
  const shouldLabelPlayers = run.inputs.length > 1 && !game.isHotSeat;
  return (
    <div class="inputs" aria-hidden="true">
      {Object.keys(indicatorsBySeat[0]).map((label) => {
        const values = indicatorsBySeat.map((indicators) => indicators[label]);
        const details = values.flatMap((value, seat) =>
          typeof value === 'string' ? value : value && shouldLabelPlayers ? `P${seat + 1}` : [],
        );
        return (
          <kbd key={label} class={values.some(Boolean) ? 'active' : undefined}>
            {[label, ...details].join(' ').trim()}
          </kbd>
        );
      })}
    </div>
  );
}
