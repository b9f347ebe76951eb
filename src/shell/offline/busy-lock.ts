/** Each tab holds this Web Lock in shared mode while a reload would lose state. The name is scoped by base path. */
export const BUSY_LOCK_NAME = `phosphor-busy ${location.pathname.replace(/[^/]*$/, '')}`;
