// Where things are. Other sites may share our origin, so each stored name has our path in it.

export const SITE = new URL(".", import.meta.url);
export const PAGES = new URL("app/", SITE);

export const named = (what) => `cluedo ${SITE.pathname} ${what}`;
