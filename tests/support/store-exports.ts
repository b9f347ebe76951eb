// One module, so that `openTab` imports one instance of all of them.
export * from '../../src/shell/backup/backup.ts';
export * from '../../src/shell/backup/identity.ts';
export * from '../../src/shell/rooms/recent-rooms.ts';
export * from '../../src/shell/storage/creations.ts';
export * from '../../src/shell/storage/database.ts';
export * from '../../src/shell/storage/device-key.ts';
export * from '../../src/shell/storage/game-storage.ts';
export * from '../../src/shell/storage/open-store.ts';
export * from '../../src/shell/storage/replay-library.ts';
export * from '../../src/shell/storage/saved-games.ts';
export * from '../../src/shell/storage/scores.ts';
export * from '../../src/shell/storage/settings.ts';
export * from '../../src/shell/storage/store.ts';
