// The games whose checks this page has loaded. A board loads only its own, to keep a visit light.

export const GAMES = {};
