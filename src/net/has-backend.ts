/** True if the page was served by `phosphor serve`, which injects the meta tag. A static host gets no API requests. */
export const HAS_BACKEND = import.meta.env.MODE !== 'single' && !!document.querySelector('meta[name=phosphor-server]');
