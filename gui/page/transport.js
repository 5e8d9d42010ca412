// How the page reaches the board's logic: in quatro-gui. The site has its own file of this name.

export const AWAY = 'quatro-gui is not answering. Start it again, and the game will go on from here.';

// It stays in the address. A cookie would go to every port of the computer.
const token = new URLSearchParams(location.search).get('token') ?? '';

/**
 * Rejects if the board is away.
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {string | Blob} [body] With one, the request is a command.
 * @returns {Promise<Response>}
 */
export function send(route, query, body) {
  const options = body === undefined ? {} : { method: 'POST', body };
  return fetch(`api/${route}?${new URLSearchParams({ ...query, token })}`, options);
}
