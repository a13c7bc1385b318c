// @ts-check
// Remove all that this browser holds for an account that has been deleted, and nothing of anyone
// else's. The owner may delete it from afar, so any later page asks, whoever is signed in.

const MOST_AT_ONCE = 50;
// Keys are "KIND ACCOUNT …". Release 0.1.0 also wrote "lab-draft:ID:…" and "lesson:ID:…".
const OWNED = /^\S+ (\d+-\d+)(?: |$)|^(?:lab-draft|lesson):(\d+):/;

/** @returns {{account: string, remove: () => void}[]} */
function ownedItems() {
  try {
    return [localStorage, sessionStorage].flatMap((storage) =>
      Object.keys(storage).flatMap((key) => {
        const match = OWNED.exec(key);
        const account = key === "zoneOfferedFor" ? storage[key] : (match?.[1] ?? match?.[2]);
        return account ? [{ account, remove: () => storage.removeItem(key) }] : [];
      }),
    );
  } catch {
    return []; // Storage is forbidden.
  }
}

/** @param {string} [living] An account that is known to exist. */
export async function forgetDeletedAccounts(living = "") {
  const isInDoubt = (/** @type {string} */ account) => account !== living && account !== living.split("-")[0];
  const accounts = [...new Set(ownedItems().map(({ account }) => account))].filter(isInDoubt);
  while (accounts.length) {
    const query = new URLSearchParams(accounts.splice(0, MOST_AT_ONCE).map((account) => ["account", account]));
    const reply = await fetch(`/api/v1/deleted-accounts/?${query}`).then((response) => response.json()).catch(() => null);
    for (const { account, remove } of ownedItems()) if (reply?.deleted?.includes(account)) remove();
  }
}
