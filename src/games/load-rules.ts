import { loadRulesModules } from '../core/lazy-module.ts';
import type { Rules } from '../core/simulation/rules.ts';
import { getGameMetadata } from './registry.ts';

export async function loadRules(gameId: string): Promise<Rules> {
  const rulesModule: { rules: Rules } = await import(`./${getGameMetadata(gameId).id}/rules/index.ts`);
  await loadRulesModules(rulesModule.rules);
  return rulesModule.rules;
}
