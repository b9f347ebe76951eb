import './setup.css';
import type { VNode } from 'preact';
import type { SetupPageProps } from '../../../../../engine/game-extensions.ts';
import type { OptionValue } from '../../../../../engine/view-context.ts';
import type { CraterOptions } from '../../../rules/options.ts';
import { ChoiceGroup } from '../choice-group.tsx';
import { BattlefieldList } from './battlefield-list.tsx';
import { getRuleGroups } from './rule-groups.ts';
import { SeatList } from './seat-list.tsx';
import { getTeamCountChanges } from './seats.ts';

export function SetupPage(props: SetupPageProps<CraterOptions>): VNode {
  const { options, playerNames, isReadOnly, onChange } = props;
  return (
    <fieldset class="crater-setup" aria-label="Match" disabled={isReadOnly}>
      {options.mode !== 'range' && <SeatList {...props} />}
      <BattlefieldList {...props} />
      <div class="rule-list">
        {getRuleGroups(options, playerNames !== undefined).map(({ optionName, label, choices }) => (
          <ChoiceGroup
            key={optionName}
            {...{ label, choices }}
            selectedValue={options[optionName] as OptionValue}
            onSelect={(value) =>
              onChange(
                optionName === 'teams' ? getTeamCountChanges(value as CraterOptions['teams']) : { [optionName]: value },
              )
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
