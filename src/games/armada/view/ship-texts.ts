import type { ShipTypeId } from '../rules/ship-types.ts';

export const SHIP_TEXTS: Record<ShipTypeId, { name: string; trait: string; description: string; specialText: string }> =
  {
    lancer: {
      name: 'Lancer',
      trait: 'balanced',
      description: 'An all-rounder.',
      specialText: 'a missile clears the sky',
    },
    swift: {
      name: 'Swift',
      trait: 'agile',
      description: 'Small and agile, with a rapid, light gun.',
      specialText: 'overdrive shields you and slows bombs',
    },
    bastion: {
      name: 'Bastion',
      trait: 'heavy',
      description: 'Wide and slow, with a heavy, piercing gun and six lives.',
      specialText: 'a reflector sends bombs back',
    },
  };
