/**
 * Joins this browser to the account that a code opens.
 * @param {string} code
 * @returns {Promise<string>} why not, or nothing if it has worked
 */
export async function link(code) {
  const answer = await fetch("/play/link", { method: "POST", body: code });
  return answer.ok ? "" : answer.text();
}
