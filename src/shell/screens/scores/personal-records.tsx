import type { VNode } from 'preact';
import { formatScore } from '../../components/format-score.ts';
import { StatisticsList } from '../../components/statistics-list.tsx';
import type { Session } from '../../session/session.ts';
import { ACHIEVEMENT_PREFIX, getRecords, getTotals } from '../../storage/game-storage.ts';
import { getPersonalBests } from '../../storage/scores.ts';

/** The personal bests of the selected mode, and the game's totals and achievements. */
export function PersonalRecords({ session: { route, game, selectedOptions } }: { session: Session }): VNode {
  const { id: gameId, levelName } = route.metadata;
  const records = getRecords(gameId);
  const achievements = game.achievements ?? [];
  const personalBests = getPersonalBests(gameId, selectedOptions.value.mode);
  const createPersonalBestRows = ({ score, level } = { score: 0, level: 0 }): [string, string | number][] => [
    ['Best score', formatScore(score, gameId, selectedOptions.value.mode)],
    [`Best ${levelName.toLowerCase()}`, level],
  ];
  const totals = Object.entries({ Games: 0, ...getTotals(gameId) });
  return (
    <section>
      <h3>Your record</h3>
      <StatisticsList
        statistics={[
          ...createPersonalBestRows(personalBests.find(({ rulesVersion }) => rulesVersion === game.rules.version)),
          ...totals.map(([name, total]): [string, number] => [name, Math.round(total)]),
        ]}
      />
      {personalBests
        .filter(({ rulesVersion }) => rulesVersion !== game.rules.version)
        .map((personalBest) => (
          <section key={personalBest.rulesVersion} class="earlier-bests">
            <p class="secondary-text">{`Under rules version ${personalBest.rulesVersion}`}</p>
            <StatisticsList statistics={createPersonalBestRows(personalBest)} />
          </section>
        ))}
      <h3>{`Achievements ${achievements.filter(({ id }) => records[ACHIEVEMENT_PREFIX + id]).length}/${achievements.length}`}</h3>
      <ul class="achievements">
        {achievements.map(({ id, name, description }) => (
          <li key={id} class={records[ACHIEVEMENT_PREFIX + id] ? 'unlocked' : ''}>
            <span role="img" aria-label={records[ACHIEVEMENT_PREFIX + id] ? 'Earned' : 'Not earned'}>
              {records[ACHIEVEMENT_PREFIX + id] ? '★' : '·'}
            </span>
            <p>
              <b>{name}</b> {description}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
